import type { JSX } from 'preact';
import { listOf, t } from '../../text';
import { Spoken } from '../../ui/Announcer';
import { IconButton } from '../../ui/Icon';
import { seatName } from '../names';
import type { TableSession } from '../useSession';

interface Props {
  session: TableSession;
}

function mayAsk({ rules, live, seat }: TableSession): boolean {
  const { phase, out } = live.view.state;
  const plays = seat !== undefined && !out.includes(seat);
  return plays && phase === 'play' && rules.army !== undefined && !live.table.fixture;
}

/** The server says whether the move can go: the page does not know what a move teaches. */
export function TakebackButton({ session }: Props): JSX.Element | null {
  const { ply } = session.live.view.state;
  if (!mayAsk(session)) return null;
  return (
    <IconButton
      icon="undo"
      label={t('takeback.ask')}
      disabled={ply === 0 || session.live.table.takeback_offers.length > 0}
      onClick={() => session.send({ type: 'offer-takeback', ply })}
    />
  );
}

export function TakebackOffer({ session }: Props): JSX.Element | null {
  const { rules, live, send } = session;
  const from = live.table.takeback_offers;
  if (from.length === 0 || !mayAsk(session)) return null;
  const ours = from.some((seat) => seat === session.seat);
  const names = from.map((seat) => seatName(rules, live, seat));
  const agree = (): void => send({ type: 'offer-takeback', ply: live.view.state.ply });
  return (
    <div class="offer notice">
      <p>
        <Spoken
          text={
            ours
              ? t('takeback.ours')
              : t('takeback.theirs', { count: from.length, side: listOf(names, 'and') })
          }
        />
      </p>
      {!ours && (
        <button type="button" class="button primary" onClick={agree}>
          {t('offer.accept')}
        </button>
      )}
      <button type="button" class="button" onClick={() => send({ type: 'decline-takeback' })}>
        {ours ? t('offer.withdraw') : t('offer.decline')}
      </button>
    </div>
  );
}
