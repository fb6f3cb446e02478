import type { Seat, State } from '../api/types';
import { listOf, lookUp, t } from '../text';

/** Who won, in two or three words. */
export function verdictOf(state: State, nameOf: (seat: Seat) => string, you?: Seat): string {
  const { winners } = state;
  if (winners.length === 0) return t('end.draw');
  if (you !== undefined) return winners.includes(you) ? t('end.youWon') : t('end.youLost');
  return t('end.won', { count: winners.length, winner: listOf(winners.map(nameOf), 'and') });
}

/** Why the game ended, as a sentence. A reason may have other words for a draw, teams or an engine. */
export function reasonOf(state: State, seatNames: string[], engine = ''): string {
  const { winners, reason } = state;
  const winning = seatNames.filter((_, seat) => winners.includes(seat));
  const losing = seatNames.filter((_, seat) => !winners.includes(seat));
  const values = { winner: listOf(winning, 'and'), loser: listOf(losing, 'and') };
  const code = `reason.${reason ?? ''}`;
  const form = winners.length === 0 ? 'draw' : losing.length > 1 ? 'many' : 'two';
  return (
    lookUp(`${engine}.${code}.${form}`, values) ??
    lookUp(`${code}.${form}`, values) ??
    lookUp(code, values) ??
    t('reason.other', { reason: reason ?? '' })
  );
}
