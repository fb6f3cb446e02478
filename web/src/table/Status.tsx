import type { JSX } from 'preact';
import type { State } from '../api/types';
import { engineOf } from '../engines';
import { listOf, t } from '../text';
import { Spoken } from '../ui/Announcer';
import { openSeats, seatName } from './names';
import type { TableSession } from './useSession';
import { reasonOf, verdictOf } from './verdict';

/** The limit on a whole game is long, so it is mentioned only this close to it. */
const PLY_LIMIT_NOTICE = 100;
const URGENT_PLIES = 10;

interface Props {
  session: TableSession;
}

export function Refusal({ session }: Props): JSX.Element | null {
  if (!session.refusal) return null;
  return (
    <p class="refusal notice danger" role="alert">
      {session.refusal}
    </p>
  );
}

interface Countdown {
  code: 'limit.quiet' | 'limit.plies';
  left: number;
  limit: number;
}

/** The nearer of the two limits, from when it is half used. */
function countdownOf(state: State): Countdown | undefined {
  const { quiet, quiet_limit: quietLimit, ply, ply_limit: plyLimit } = state;
  const countdowns: Countdown[] = [];
  if (quietLimit > 0 && 2 * quiet >= quietLimit) {
    countdowns.push({ code: 'limit.quiet', left: quietLimit - quiet, limit: quietLimit });
  }
  if (plyLimit > 0 && 2 * ply >= plyLimit && plyLimit - ply <= PLY_LIMIT_NOTICE) {
    countdowns.push({ code: 'limit.plies', left: plyLimit - ply, limit: plyLimit });
  }
  return countdowns.sort((a, b) => a.left - b.left)[0];
}

export function LimitNotice({ state }: { state: State }): JSX.Element | null {
  const countdown = state.phase === 'play' ? countdownOf(state) : undefined;
  if (!countdown) return null;
  const { code, left, limit } = countdown;
  const text = t(code, { count: Math.max(left, 1) });
  return (
    <label class={left <= URGENT_PLIES ? 'limit urgent small' : 'limit small'}>
      {left === URGENT_PLIES ? <Spoken text={text} /> : text}
      <progress max={limit} value={limit - left} />
    </label>
  );
}

function headline({ rules, live, you }: TableSession): string {
  const { phase, pending } = live.view.state;
  const side = listOf(
    pending.map((seat) => seatName(rules, live, seat)),
    'and',
  );
  if (live.table.replay) return t('status.unfinishedReplay');
  if (live.table.referee?.paused) return t('referee.paused');
  const asked = engineOf(rules).inMidTurn?.(live.view) ?? false;
  if (you !== undefined && pending.includes(you)) {
    return t(asked ? 'status.yourDecision' : 'status.yourTurn');
  }
  if (openSeats(live).some((seat) => pending.includes(seat))) return t('status.waitingToJoin');
  if (phase === 'setup') return t('status.waitingForSetup', { side });
  return t(asked ? 'status.toDecide' : 'status.toMove', { side });
}

function endingOf({ rules, live, you }: TableSession): { verdict: string; reason: string } {
  const { state } = live.view;
  const names = rules.seats.map((_, seat) => seatName(rules, live, seat));
  return {
    verdict: verdictOf(state, (seat) => seatName(rules, live, seat), you),
    reason: reasonOf(state, names, rules.engine),
  };
}

/** Whose turn it is, or who won and why, in sentences. */
export function statusText(session: TableSession): string {
  if (session.live.view.state.phase !== 'over')
    return t('spoken.sentence', { text: headline(session) });
  const { verdict, reason } = endingOf(session);
  return `${t('spoken.sentence', { text: verdict })} ${reason}`;
}

function Result({ session }: Props): JSX.Element {
  const { live, you } = session;
  const { state } = live.view;
  const won = you === undefined ? state.winners.length > 0 : state.winners.includes(you);
  const { verdict, reason } = endingOf(session);
  return (
    <div class={won ? 'status result won' : 'status result'}>
      <h1>{verdict}</h1>
      <p>{reason}</p>
    </div>
  );
}

export function Status({ session }: Props): JSX.Element {
  const { live, history, seat } = session;
  const { phase, pending } = live.view.state;
  if (phase === 'over') return <Result session={session} />;
  const active = seat === live.viewer && pending.includes(seat);
  return (
    <div class={active ? 'status active' : 'status'}>
      <h1>{headline(session)}</h1>
      {history.inPast && !live.table.replay && (
        <button type="button" class="button" onClick={() => history.goTo(history.lastPly)}>
          {t('status.backToGame')}
        </button>
      )}
      {!history.inPast && live.held.length === 0 && (
        <span class="badge">{t('status.watching')}</span>
      )}
    </div>
  );
}
