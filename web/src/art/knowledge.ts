// Puts the set of ranks that a piece could be into few words, or into a mark on its back.
import type { Rank, RankInfo } from '../api/types';
import { listOf, t } from '../text';

/** Fewer neighbours than this are clearer named one by one. */
const SHORTEST_RUN = 3;
const MOST_EXCEPTIONS = 3;

/** The ranks that have a strength, strongest first. */
export function ladderOf(ranks: readonly RankInfo[]): Rank[] {
  const strength = (rank: Rank): number => ranks[rank]?.strength ?? 0;
  return [...ranks.keys()]
    .filter((rank) => strength(rank) > 0)
    .sort((a, b) => strength(b) - strength(a));
}

/** Where kinds share a strength, as ships and soldiers do, each falling stretch is a ladder. */
function laddersOf(ranks: readonly RankInfo[]): Rank[][] {
  const strength = (rank: Rank): number => ranks[rank]?.strength ?? 0;
  const whole = ladderOf(ranks);
  if (new Set(whole.map(strength)).size === whole.length) return [whole];

  const ladders: Rank[][] = [];
  for (const rank of [...whole].sort((a, b) => a - b)) {
    const above = ladders.at(-1)?.at(-1);
    if (above !== undefined && strength(rank) < strength(above)) ladders.at(-1)?.push(rank);
    else ladders.push([rank]);
  }
  return ladders;
}

function runsOf(ladder: readonly Rank[], set: ReadonlySet<Rank>): Rank[][] {
  const runs: Rank[][] = [[]];
  for (const rank of ladder) {
    if (set.has(rank)) runs.at(-1)?.push(rank);
    else runs.push([]);
  }
  return runs.filter((run) => run.length >= SHORTEST_RUN);
}

/** "Or higher" and "or lower" are said only if they leave out no rank of any ladder. */
function describeRun(
  ranks: readonly RankInfo[],
  run: readonly Rank[],
  set: ReadonlySet<Rank>,
  name: (rank: Rank) => string,
): { words: string; covers: readonly Rank[] } {
  const strength = (rank: Rank): number => ranks[rank]?.strength ?? 0;
  const [high = 0, low = 0] = [run[0], run.at(-1)];
  const higher = ladderOf(ranks).filter((rank) => strength(rank) > strength(low));
  if (higher.every((rank) => set.has(rank))) {
    return { words: t('knowledge.orHigher', { rank: name(low) }), covers: [...higher, low] };
  }
  const lower = ladderOf(ranks).filter((rank) => strength(rank) < strength(high));
  if (lower.every((rank) => set.has(rank))) {
    return { words: t('knowledge.orLower', { rank: name(high) }), covers: [high, ...lower] };
  }
  return { words: t('knowledge.range', { low: name(low), high: name(high) }), covers: run };
}

export function describeRanks(
  ranks: readonly RankInfo[],
  couldBe: readonly Rank[],
  name: (rank: Rank) => string,
): string {
  const set = new Set(couldBe);
  const missing = [...ranks.keys()].filter((rank) => !set.has(rank));
  if (missing.length === 0) return t('knowledge.any');
  if (missing.length <= MOST_EXCEPTIONS && set.size > 2 * missing.length) {
    return t('knowledge.except', { ranks: listOf(missing.map(name), 'or') });
  }

  const phrases: string[] = [];
  const covered = new Set<Rank>();
  for (const run of laddersOf(ranks).flatMap((ladder) => runsOf(ladder, set))) {
    if (run.some((rank) => covered.has(rank))) continue;
    const { words, covers } = describeRun(ranks, run, set, name);
    phrases.push(words);
    for (const rank of covers) covered.add(rank);
  }
  const others = couldBe.filter((rank) => !covered.has(rank)).map(name);
  if (others.length > 0) phrases.push(listOf(others, 'or'));
  return phrases.reduce((first, second) => t('knowledge.either', { first, second }));
}

export type Hint =
  | { kind: 'at-least' | 'at-most'; rank: Rank }
  | { kind: 'either'; rank: Rank; other: Rank }
  | { kind: 'narrowed' };

/**
 * What sets this piece apart from the unknown pieces like it, whose ranks are `pool`.
 * That a piece can move is not news: it has a mark of its own.
 */
export function hintFor(
  ranks: readonly RankInfo[],
  couldBe: readonly Rank[],
  pool: ReadonlySet<Rank>,
): Hint | null {
  const set = new Set(couldBe);
  const ladder = ladderOf(ranks).filter((rank) => pool.has(rank) && ranks[rank]?.mobile);
  const held = ladder.filter((rank) => set.has(rank));
  if (held.length === ladder.length) return null;

  const [rank, other] = couldBe;
  if (couldBe.length === 2 && rank !== undefined && other !== undefined) {
    return { kind: 'either', rank, other };
  }
  const [high, low] = [held[0], held.at(-1)];
  if (low !== undefined && low !== ladder.at(-1)) return { kind: 'at-least', rank: low };
  if (high !== undefined && high !== ladder[0]) return { kind: 'at-most', rank: high };
  return { kind: 'narrowed' };
}
