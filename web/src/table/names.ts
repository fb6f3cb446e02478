import type { Rules, Seat, Snapshot } from '../api/types';
import { botTitle, seatTitle } from '../games/names';
import { t } from '../text';

/** A seat goes by the colour that it plays, or by its place while a flip has yet to decide that. */
export function seatName(rules: Rules, { view }: Snapshot, seat: Seat): string {
  const side = view.sides[seat] ?? null;
  if (side === null) return t('seat.numbered', { number: seat + 1 });
  return seatTitle(rules.seats[side]?.name);
}

/** Who sits there: "You", "Computer, level 3". Empty where there is nothing to add to its name. */
export function occupantName({ table, held }: Snapshot, seat: Seat): string {
  const occupant = table.seats[seat];
  if (!occupant || table.replay) return occupant?.name ?? '';
  if (occupant.bot) return botTitle(occupant.bot);
  if (occupant.kind === 'open') return t('seat.open');
  if (held.includes(seat)) return held.length === 1 ? t('seat.you') : '';
  return occupant.name ?? (held.length > 0 ? t('seat.friend') : '');
}

export function openSeats({ table, view }: Snapshot): Seat[] {
  if (view.state.phase === 'over') return [];
  return [...table.seats.keys()].filter((seat) => table.seats[seat]?.kind === 'open');
}
