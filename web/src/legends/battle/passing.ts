// Players are asked whether or not they hold a power, so that the question tells nothing. Between
// people a quick pass would tell all the same, and so each chooses how theirs are given.
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { call, tablePath } from '../../api/client';
import type { Prompt } from '../../api/legends';
import type { Command, Seat, Snapshot } from '../../api/types';
import { createStore, isRecord, useStore } from '../../storage/store';
import { tokenFor } from '../../storage/tables';
import { eventsOfPly } from '../../table/plies';
import type { TableSession } from '../../table/useSession';
import { readingMs } from './timing';

export const PASS = 'pass';
export const PASSING_ORDERS = ['ask', 'always', 'pause'] as const;
export type PassingOrder = (typeof PASSING_ORDERS)[number];

const SHORTEST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 4000;
/** The questions that come to everyone, and that a standing order answers. */
const ROUTINE_PROMPTS = ['window', 'guard', 'end'];

/** By seat on a shared screen, and otherwise under "own". */
const orders = createStore<Record<string, unknown>>({
  name: 'legends-passing',
  version: 1,
  revive: (stored) => (isRecord(stored) ? stored : {}),
});

export interface Passing {
  /** Undefined against the computer, which reads nothing into the time that a pass takes. */
  order: PassingOrder | undefined;
  setOrder: (order: PassingOrder) => void;
  /** The question in hand is being passed for the player. */
  automatic: boolean;
}

function keyOf({ held }: Snapshot, seat: Seat | undefined): string {
  return held.length > 1 ? String(seat) : 'own';
}

function orderIn(stored: Record<string, unknown>, key: string): PassingOrder {
  return PASSING_ORDERS.find((order) => order === stored[key]) ?? 'ask';
}

function passesItself(prompt: Prompt, order: PassingOrder | undefined): boolean {
  if (order === 'always') return ROUTINE_PROMPTS.includes(prompt.kind);
  return order !== 'ask' && prompt.only_pass;
}

/** On a shared screen a standing order is carried out unseen, so the screen need not change hands. */
async function passUnseen(table: string, seat: Seat): Promise<void> {
  const token = tokenFor(table);
  const { view, serial } = await call<Snapshot>(`${tablePath(table)}?as=${seat}`, { token });
  const prompt = view.legends?.prompt;
  if (!prompt || !passesItself(prompt, 'always')) return;
  const body: Command = { type: 'play', seat, serial, word: PASS };
  await call(`${tablePath(table)}/commands`, { body, token });
}

export function usePassing(session: TableSession): Passing {
  const { live, seat, eyes, choices } = session;
  const stored = useStore(orders);
  const { ply } = live.view.state;
  const facesBot = live.table.seats.some(({ kind }) => kind === 'bot');
  const order = facesBot ? undefined : orderIn(stored, keyOf(live, seat));
  const prompt = choices.length > 0 ? live.view.legends?.prompt : null;
  const automatic = prompt ? passesItself(prompt, order) : false;

  const latest = useRef(session);
  latest.current = session;
  useEffect(() => {
    if (!automatic) return undefined;
    const pause = SHORTEST_PAUSE_MS + Math.random() * (LONGEST_PAUSE_MS - SHORTEST_PAUSE_MS);
    const reading = readingMs(eventsOfPly(latest.current.live.events, ply));
    const timer = setTimeout(() => latest.current.play(PASS), order === 'pause' ? pause : reading);
    return () => clearTimeout(timer);
  }, [automatic, order, ply]);

  const { id } = live.table;
  const waiting = eyes.usesCover && eyes.due !== live.viewer ? eyes.due : undefined;
  const absentee = orderIn(stored, keyOf(live, waiting)) === 'always' ? waiting : undefined;
  // A layout effect, since the cover may replace the table before an ordinary one has run.
  useLayoutEffect(() => {
    // If it fails, the cover falls and the player is asked as usual.
    if (absentee !== undefined) passUnseen(id, absentee).catch(() => undefined);
  }, [id, absentee, ply]);

  const setOrder = (next: PassingOrder): void =>
    orders.set({ ...stored, [keyOf(live, seat)]: next });
  return { order, setOrder, automatic };
}
