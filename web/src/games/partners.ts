import type { GameSummary, Seat } from '../api/types';
import { listOf, t } from '../text';
import { seatTitle } from './names';

export function partnersOf(game: Pick<GameSummary, 'seats'>, seat: Seat): Seat[] {
  const team = game.seats[seat]?.team;
  return [...game.seats.keys()].filter(
    (other) => other !== seat && game.seats[other]?.team === team,
  );
}

export function partnerNote(game: Pick<GameSummary, 'seats'>, seat: Seat): string | null {
  const names = partnersOf(game, seat).map((partner) => seatTitle(game.seats[partner]?.name));
  return names.length > 0 ? t('new.partnerOf', { partner: listOf(names, 'and') }) : null;
}
