// Turns taps and drags into one of the server's choices. Most take one gesture. A spot, a rescue or
// a piece from the reserve takes several: each narrows the choices until one is left.
import { useState } from 'preact/hooks';
import type { Choice, Square } from '../api/types';
import type { TableSession } from '../table/useSession';

export interface Decision {
  selected: Square | null;
  dests: Map<Square, Square[]>;
  /** The choices that fit what the player has said so far; empty if nothing is under way. */
  candidates: Choice[];
  /** Once the piece is settled: the squares that it may be put on. */
  placements: Map<Square, Choice>;
  select: (square: Square | null) => void;
  move: (from: Square, to: Square) => void;
  /** Asks the server for a move that is not on offer, to learn which rule is against it. */
  attempt: (from: Square, to: Square) => void;
  /** True if the tap was part of a decision. */
  tap: (square: Square) => boolean;
  narrow: (choices: Choice[]) => void;
}

interface Progress {
  /** Progress counts only for the position in which it was made. */
  position: string;
  selected: Square | null;
  candidates: Choice[];
}

/** Where a choice puts a piece that comes from off the board. */
function placementOf(choice: Choice): Square | undefined {
  return choice.target ?? (choice.from === undefined ? choice.to : undefined);
}

/** Tells apart choices that differ in more than their placement. */
export function subjectOf({ kind, rank, number }: Choice): string {
  return [kind, rank, number].join();
}

function placementsOf(candidates: Choice[]): Map<Square, Choice> {
  const placements = new Map<Square, Choice>();
  if (new Set(candidates.map(subjectOf)).size !== 1) return placements;
  for (const choice of candidates) {
    const square = placementOf(choice);
    if (square !== undefined) placements.set(square, choice);
  }
  return placements;
}

/** Every piece of one's own can be picked up, so that a refusal can say why it has nowhere to go. */
function destsOf({ choices, live }: TableSession): Map<Square, Square[]> {
  const dests = new Map<Square, Square[]>();
  if (choices.length === 0) return dests;
  for (const { seat, square } of live.view.pieces) {
    if (seat === live.viewer && square !== null) dests.set(square, []);
  }
  for (const { from, to } of choices) {
    if (from === undefined || to === undefined || from === to) continue;
    const known = dests.get(from) ?? [];
    if (!known.includes(to)) dests.set(from, [...known, to]);
  }
  return dests;
}

export function useDecision(session: TableSession): Decision {
  const { choices, rules, live, play } = session;
  const position = `${live.viewer}/${live.serial}`;
  const fresh: Progress = { position, selected: null, candidates: [] };
  const [progress, setProgress] = useState(fresh);
  const { selected, candidates } =
    progress.position === position && choices.length > 0 ? progress : fresh;
  const placements = placementsOf(candidates);
  const flipAt = (square: Square): Choice | undefined =>
    choices.find(({ kind, to }) => kind === 'flip' && to === square);

  function narrow(remaining: Choice[]): void {
    const [only] = remaining;
    const complete = only && remaining.length === 1 && placementOf(only) === undefined;
    setProgress({ ...fresh, candidates: complete ? [] : remaining });
    if (complete) play(only.word);
  }

  function tap(square: Square): boolean {
    const choice = placements.get(square) ?? flipAt(square);
    if (!choice) return candidates.length > 0;
    setProgress(fresh);
    play(choice.word);
    return true;
  }

  function attempt(from: Square, to: Square): void {
    if (!flipAt(to)) play([from, to].map((square) => rules.squares[square]?.name).join('-'));
  }

  return {
    selected,
    candidates,
    placements,
    dests: candidates.length > 0 ? new Map<Square, Square[]>() : destsOf(session),
    select: (square) => setProgress({ position, candidates, selected: square }),
    move: (from, to) =>
      narrow(choices.filter((choice) => choice.from === from && choice.to === to)),
    attempt,
    tap,
    narrow,
  };
}
