import './company.css';
import type { JSX } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';
import type { Seat } from '../../api/types';
import { partnersOf } from '../../games/partners';
import { botOfLevel, lastLevel } from '../../storage/level';
import { t } from '../../text';
import { Spoken } from '../../ui/Announcer';
import { clockFace, SECOND } from '../clocks/time';
import { seatName } from '../names';
import type { TableSession } from '../useSession';
import { otherPeople, useCompany } from './company';

/** A reload is not worth a notice. */
const QUIET_MS = 3 * SECOND;

interface Props {
  session: TableSession;
  seat: Seat;
}

export function PresenceMark({ session, seat }: Props): JSX.Element | null {
  const { presence } = useCompany();
  if (!presence || !otherPeople(session.live).includes(seat)) return null;
  const here = presence.connected.includes(seat);
  const label = t(here ? 'presence.here' : 'presence.away');
  return (
    <span class={here ? 'presence here' : 'presence'} role="img" aria-label={label} title={label} />
  );
}

function Leaver({ session, seat, grace }: Props & { grace: number }): JSX.Element | null {
  const { rules, live, send } = session;
  const away = performance.now() - useCompany().received;
  const left = grace - away;
  const waiting = left > 0;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (!waiting) return undefined;
    const timer = setInterval(() => redraw(undefined), SECOND);
    return () => clearInterval(timer);
  }, [waiting]);
  if (waiting && away < QUIET_MS) return null;

  const isPartner = partnersOf(rules, seat).some((partner) => partner === session.seat);
  const claim = rules.seats.length > 2 ? 'presence.putOut' : 'presence.claim';
  const bot = botOfLevel(lastLevel.get());
  return (
    <div class="leaver notice warning">
      <p>
        <Spoken text={t('presence.left', { side: seatName(rules, live, seat) })} />{' '}
        {waiting ? (
          t('presence.grace', { time: clockFace(left) })
        ) : (
          <Spoken text={t('presence.mayWait')} />
        )}
      </p>
      {!waiting && (
        <div class="actions">
          {!isPartner && (
            <button
              type="button"
              class="button"
              onClick={() => send({ type: 'claim', target: seat })}
            >
              {t(claim)}
            </button>
          )}
          {!session.live.table.fixture && (
            <button
              type="button"
              class="button"
              onClick={() => send({ type: 'seat-bot', target: seat, bot })}
            >
              {t('presence.seatBot')}
            </button>
          )}
        </div>
      )}
    </div>
  );
}

/** What a player can do about those who have left, or on coming back to find a bot in their seat. */
export function Leavers({ session }: { session: TableSession }): JSX.Element | null {
  const { presence } = useCompany();
  const { live, seat, send } = session;
  const { phase, out } = live.view.state;
  if (seat === undefined) return null;
  if (live.table.seats[seat]?.kind === 'bot') {
    return (
      <div class="offer notice warning">
        <p>
          <Spoken text={t('presence.replaced')} />
        </p>
        <button type="button" class="button primary" onClick={() => send({ type: 'take-seat' })}>
          {t('presence.takeSeat')}
        </button>
      </div>
    );
  }
  if (phase === 'over' || out.includes(seat)) return null;
  return (
    <>
      {otherPeople(live).map((other) => {
        const grace = presence?.grace_ms[other] ?? null;
        if (grace === null || out.includes(other)) return null;
        return <Leaver key={other} session={session} seat={other} grace={grace} />;
      })}
    </>
  );
}
