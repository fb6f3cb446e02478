// Opening the table of a guided game, and making the coach's moves at it.
import { api, call, tablePath } from '../api/client';
import type { Command, Seat, Snapshot } from '../api/types';
import { botOfLevel } from '../storage/level';
import { holdTable, lendTable } from '../storage/tables';
import type { Lesson } from './lessons';

export const LEARNER: Seat = 0;
export const COACH: Seat = 1;
const LEGENDS_LESSON = 'legends-skirmish';
const EASIEST_LEVEL = 1;

export interface LessonTable {
  id: string;
  coachToken: string;
}

type Decision = { type: 'setup'; text: string } | { type: 'play'; word: string };

async function decide(id: string, token: string, seat: Seat, decision: Decision): Promise<void> {
  const { serial } = await call<Snapshot>(tablePath(id), { token });
  const body: Command = { ...decision, seat, serial };
  await call(`${tablePath(id)}/commands`, { body, token });
}

/** A lesson is short and needs its coach, so it is not kept among the browser's games. */
export async function openLesson(game: string, { setups }: Lesson): Promise<LessonTable> {
  const { table: id, token } = await api.createTable({
    game,
    seats: [{ kind: 'me' }, { kind: 'open' }],
  });
  const { token: coachToken } = await api.join(id, {});
  await decide(id, token, LEARNER, { type: 'setup', text: setups[0] });
  await decide(id, coachToken, COACH, { type: 'setup', text: setups[1] });
  lendTable(id, token);
  return { id, coachToken };
}

export function playForCoach({ id, coachToken }: LessonTable, word: string): Promise<void> {
  return decide(id, coachToken, COACH, { type: 'play', word });
}

/** Chance deals a Legends battle, so its lesson is a real skirmish against the easiest bot. */
export async function openSkirmish(): Promise<string> {
  const { table, token } = await api.createTable({
    game: LEGENDS_LESSON,
    settings: { first: 'good' },
    seats: [{ kind: 'me' }, { kind: 'bot', bot: botOfLevel(EASIEST_LEVEL) }],
  });
  holdTable(table, token);
  return table;
}
