import { useCallback, useEffect } from 'preact/hooks';
import { navigate } from '../router';
import { holdTable, tokenFor } from '../storage/tables';
import { events } from './api';
import type { EventView } from './api';
import { useLive } from './useLive';
import type { Live } from './useLive';

export interface EventAddress {
  id: string;
  club: string;
}

/** Without a `round`, the boards are the latest round's. */
export function useEvent(
  { id, club }: EventAddress,
  token?: string,
  round?: number,
): Live<EventView> {
  const load = useCallback(() => events.view(id, token, round), [id, token, round]);
  return useLive(club, id, load);
}

/** Goes to a table that this browser has not sat at yet, so that one can come back from it. */
export function useOwnTable(table: string | null | undefined, token: string | undefined): void {
  useEffect(() => {
    if (!table || !token || tokenFor(table) === token) return;
    holdTable(table, token);
    navigate(`/t/${table}`);
  }, [table, token]);
}

/** The table of the game that the player has still to finish. */
export function tableToPlay(view: EventView | undefined): string | null {
  const board = view?.you.board;
  const seated = board?.people.includes(view?.you.person ?? null);
  return board && seated && !board.result ? board.table : null;
}
