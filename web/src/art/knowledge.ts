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

/** "Or higher" would mislead where two kinds share a strength, as ships and soldiers do. */
function strictLadderOf(ranks: readonly RankInfo[]): Rank[] {
  const ladder = ladderOf(ranks);
  const seen = new Set(ladder.map((rank) => ranks[rank]?.strength));
  return seen.size === ladder.length ? ladder : [];
}

function runsOf(ladder: readonly Rank[], set: ReadonlySet<Rank>): Rank[][] {
  const runs: Rank[][] = [[]];
  for (const rank of ladder) {
    if (set.has(rank)) runs.at(-1)?.push(rank);
    else runs.push([]);
  }
  return runs.filter((run) => run.length >= SHORTEST_RUN);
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

  const ladder = strictLadderOf(ranks);
  const runs = runsOf(ladder, set);
  const phrases = runs.map((run) => {
    const [high = 0, low = 0] = [run[0], run.at(-1)];
    if (high === ladder[0]) return t('knowledge.orHigher', { rank: name(low) });
    if (low === ladder.at(-1)) return t('knowledge.orLower', { rank: name(high) });
    return t('knowledge.range', { low: name(low), high: name(high) });
  });
  const covered = new Set(runs.flat());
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
