import type { ComponentChildren, JSX } from 'preact';
import type { Seat } from '../api/types';
import { engineOf } from '../engines';
import { partnersOf } from '../games/partners';
import { t } from '../text';
import { PresenceMark } from './company/Presence';
import { occupantName, seatName } from './names';
import type { TableSession } from './useSession';

interface Props {
  session: TableSession;
  seat: Seat;
  children?: ComponentChildren;
}

function Standing({ session, seat }: Props): JSX.Element | null {
  const { phase, pending, out, winners } = session.history.shown.view.state;
  if (winners.includes(seat)) return <span class="badge accent">{t('seat.winner')}</span>;
  if (out.includes(seat)) return <span class="badge">{t('seat.out')}</span>;
  if (phase === 'over' || session.live.table.seats[seat]?.kind === 'open') return null;
  if (phase === 'play') {
    return pending.includes(seat) ? <span class="badge accent">{t('seat.toMove')}</span> : null;
  }
  if (pending.includes(seat)) return <span class="badge">{t('seat.arranging')}</span>;
  return <span class="badge accent">{t('seat.ready')}</span>;
}

export function Player({ session, seat, children }: Props): JSX.Element {
  const { rules, live, you } = session;
  const { SideMark } = engineOf(rules);
  const name = seatName(rules, live, seat);
  const occupant = occupantName(live, seat);
  const isPartner = you !== undefined && partnersOf(rules, you).includes(seat);
  return (
    <section class="player" aria-label={name}>
      <div class="player-line">
        <SideMark rules={rules} side={live.view.sides[seat] ?? null} />
        <strong>{name}</strong>
        <PresenceMark session={session} seat={seat} />
        <span class="player-occupant muted">
          {isPartner ? t('seat.partner', { occupant }) : occupant}
        </span>
        <Standing session={session} seat={seat} />
      </div>
      {children}
    </section>
  );
}
