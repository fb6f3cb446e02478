import { api } from '../api/client';
import type { Snapshot } from '../api/types';
import { tokenFor } from '../storage/tables';

/** The table as the viewer of `live` saw it at an earlier ply. */
export async function snapshotAt(live: Snapshot, ply: number): Promise<Snapshot> {
  const { id } = live.table;
  const known = live.events.filter((event) => event.ply < ply);
  const past = await api.pastSnapshot(id, live.viewer, ply, known.length, tokenFor(id));
  return { ...past, since: 0, events: [...known.slice(0, past.since), ...past.events] };
}
