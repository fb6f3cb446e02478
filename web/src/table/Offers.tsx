import type { JSX } from 'preact';
import type { Seat } from '../api/types';
import { listOf, t } from '../text';
import { Spoken } from '../ui/Announcer';
import { seatName } from './names';
import type { TableSession } from './useSession';

interface Props {
  session: TableSession;
  kind: 'draw' | 'rematch';
  from: Seat[];
}

/** A standing offer: ours, which can be withdrawn, or theirs, which wants an answer. */
function Offer({ session, kind, from }: Props): JSX.Element | null {
  const { rules, live, seat, send } = session;
  if (from.length === 0 || seat === undefined) return null;
  const ours = from.includes(seat);
  const names = from.map((offering) => seatName(rules, live, offering));
  return (
    <div class="offer notice">
      <p>
        <Spoken
          text={
            ours
              ? t(`offer.${kind}.ours`)
              : t(`offer.${kind}.theirs`, { count: from.length, side: listOf(names, 'and') })
          }
        />
      </p>
      {!ours && (
        <button
          type="button"
          class="button primary"
          onClick={() => send({ type: `offer-${kind}` })}
        >
          {t('offer.accept')}
        </button>
      )}
      <button type="button" class="button" onClick={() => send({ type: `decline-${kind}` })}>
        {ours ? t('offer.withdraw') : t('offer.decline')}
      </button>
    </div>
  );
}

export function Offers({ session }: { session: TableSession }): JSX.Element | null {
  const { table, view } = session.live;
  if (view.state.phase === 'over') {
    return table.rematch ? null : (
      <Offer session={session} kind="rematch" from={table.rematch_offers} />
    );
  }
  const isOut = view.state.out.some((seat) => seat === session.seat);
  return isOut ? null : <Offer session={session} kind="draw" from={table.draw_offers} />;
}
