// Who sits where, as the new-game form has it.
import type { GameSummary, NewTable, Seat, SeatRequest } from '../api/types';
import type { IconName } from '../ui/Icon';

export const OPPONENTS = ['computer', 'friend', 'screen'] as const;
export type Opponent = (typeof OPPONENTS)[number];

export const OPPONENT_ICONS: Record<Opponent, IconName> = {
  computer: 'computer',
  friend: 'link',
  screen: 'people',
};

export type SeatKind = SeatRequest['kind'];
export const SEAT_KINDS: SeatKind[] = ['me', 'open', 'bot'];

const KIND_OF: Record<Opponent, SeatKind> = { computer: 'bot', friend: 'open', screen: 'me' };

export interface Seating {
  kinds: SeatKind[];
  lots: boolean;
}

/** The maker takes one seat and the opponent all the others. */
export function seatingFor(game: GameSummary, opponent: Opponent, side: Seat | 'lots'): Seating {
  const mine = side === 'lots' ? 0 : side;
  return {
    kinds: game.seats.map((_, seat) => (seat === mine ? 'me' : KIND_OF[opponent])),
    lots: side === 'lots',
  };
}

export function seatRequests({ kinds }: Seating, bot: string): NewTable['seats'] {
  return kinds.map((kind) => (kind === 'bot' ? { kind, bot } : { kind }));
}
