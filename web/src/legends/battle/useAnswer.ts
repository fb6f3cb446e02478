// From taps to one of the server's choices.
import { useState } from 'preact/hooks';
import type { Choice, PieceId, Square } from '../../api/types';
import type { Mark } from '../../board/types';
import type { TableSession } from '../../table/useSession';
import { pieceAt, squareName, type Sight } from './sight';

/** Made by taking a piece to a square. */
const JOURNEYS = ['move', 'charge', 'slash', 'diag', 'quick', 'fly', 'hop', 'put', 'swap'];
/** Made by tapping a square, and then confirming. */
const PICKS = ['pick', 'empty'];
export const MOVE_AGAIN = 'move-again';

/** Choices that differ only in their square: one piece's power, or one dead piece's return. */
export interface Option {
  key: string;
  /** The square of the piece that has the power. */
  user: Square | undefined;
  first: Choice;
  choices: Choice[];
}

interface Progress {
  /** The question that this belongs to. */
  turn: string;
  selected: Square | null;
  inspected?: PieceId;
  armed?: string;
  candidates: Choice[];
}

export interface Answer extends Omit<Progress, 'turn' | 'armed'> {
  options: Option[];
  /** The option whose square is being chosen. */
  armed: Option | undefined;
  dests: Map<Square, Square[]>;
  marks: Map<Square, Mark>;
  select: (square: Square | null) => void;
  move: (from: Square, to: Square) => void;
  refuse: (from: Square, to: Square) => void;
  tap: (square: Square) => void;
  inspect: (piece: PieceId | undefined) => void;
  use: (option: Option) => void;
  cancel: () => void;
}

/** What a choice names after its last colon: a terrain, or the action that it lends. */
export function lastWord({ word }: Choice): string {
  return word.slice(word.lastIndexOf(':') + 1);
}

function userOf({ kind, from, to, target }: Choice): Square | undefined {
  // The target of a step with "again" is where its user stands after the step.
  return kind === MOVE_AGAIN && target !== to ? target : from;
}

function optionsOf(choices: readonly Choice[]): Option[] {
  const options = new Map<string, Option>();
  for (const choice of choices) {
    const { kind, to, rank, number } = choice;
    if (to === undefined || JOURNEYS.includes(kind) || PICKS.includes(kind)) continue;
    const user = userOf(choice);
    const key = [kind, user, rank, number].join();
    const option = options.get(key) ?? { key, user, first: choice, choices: [] };
    option.choices.push(choice);
    options.set(key, option);
  }
  return [...options.values()];
}

function joins({ kind, from, to }: Choice, start: Square, end: Square): boolean {
  return (from === start && to === end) || (kind === 'swap' && from === end && to === start);
}

function destsOf(routes: readonly Choice[], users: readonly Option[]): Map<Square, Square[]> {
  const dests = new Map<Square, Square[]>();
  const add = (from: Square, ...to: Square[]): unknown =>
    dests.set(from, [...(dests.get(from) ?? []), ...to]);
  for (const { user } of users) if (user !== undefined) add(user);
  for (const { kind, from, to } of routes) {
    if (from === undefined || to === undefined) continue;
    add(from, to);
    if (kind === 'swap') add(to, from);
  }
  return dests;
}

function marksOf(targets: readonly Choice[], candidates: readonly Choice[]): Map<Square, Mark> {
  const marks = new Map<Square, Mark>();
  for (const { to } of targets) if (to !== undefined) marks.set(to, 'target');
  for (const square of candidates.flatMap(({ from, to }) => [from, to])) {
    if (square !== undefined) marks.set(square, 'focus');
  }
  return marks;
}

export function useAnswer(session: TableSession, sight: Sight): Answer {
  const { live, choices, play, rules } = session;
  const turn = `${live.viewer}/${live.serial}`;
  const fresh: Progress = { turn, selected: null, candidates: [] };
  const [stored, setStored] = useState(fresh);
  const progress = stored.turn === turn ? stored : fresh;
  const change = (part: Partial<Progress>): void =>
    setStored((last) => ({ ...(last.turn === turn ? last : fresh), ...part }));

  const options = optionsOf(choices);
  const armed = options.find(({ key }) => key === progress.armed);
  const open = armed?.choices ?? choices;
  const routes = armed ? open : choices.filter(({ kind }) => JOURNEYS.includes(kind));
  const spots = open.filter(({ kind }) => PICKS.includes(kind) || (armed && kind === 'raise'));
  const dests = destsOf(routes, sight.battle.prompt?.kind === 'turn' && !armed ? options : []);
  const [onlyMover] = dests.size === 1 ? dests.keys() : [];
  const candidates = choices.length > 0 ? progress.candidates : [];

  function inspect(square: Square): void {
    change({ inspected: pieceAt(sight, square)?.id });
  }

  function move(from: Square, to: Square): void {
    const found = routes.filter((choice) => joins(choice, from, to));
    const [first] = found;
    // Reading two cards in a row must not exchange them.
    if (first && found.length === 1 && first.kind !== 'swap') play(first.word);
    else change({ candidates: found, inspected: pieceAt(sight, to)?.id });
  }

  function refuse(from: Square, to: Square): void {
    inspect(to);
    const wantsReason = !armed && sight.battle.prompt?.kind === 'turn' && !pieceAt(sight, to);
    if (wantsReason) play(`${squareName(rules, from)}-${squareName(rules, to)}`);
  }

  function tap(square: Square): void {
    const found = spots.filter(({ to }) => to === square);
    // A power may be aimed at the piece that has it.
    const aimed = armed && (found[0] ?? routes.find((choice) => joins(choice, square, square)));
    if (aimed) play(aimed.word);
    change({ candidates: armed ? [] : found, inspected: pieceAt(sight, square)?.id });
  }

  function use(option: Option): void {
    const { first, key } = option;
    if (first.from === first.to && option.choices.length === 1) play(first.word);
    else change({ armed: key, selected: null, candidates: [] });
  }

  return {
    selected: choices.length > 0 ? (progress.selected ?? onlyMover ?? null) : null,
    inspected: progress.inspected,
    candidates: candidates.length === 0 && spots.length === 1 && !armed ? spots : candidates,
    marks: marksOf(spots, candidates),
    select: (selected) => change({ selected, candidates: [] }),
    inspect: (inspected) => change({ inspected }),
    cancel: () => setStored(fresh),
    ...{ options, armed, dests, move, refuse, tap, use },
  };
}
