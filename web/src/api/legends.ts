/**
 * What Stratego Legends adds to the JSON API: `Rules.legends`, `View.legends` and one route.
 * include/redoubt/legends.h explains the fields, the kinds of `Choice` and the kinds of `GameEvent`.
 *
 *   POST /setups/army   ArmyDraft -> DraftVerdict
 */
import type { ApiError, PieceId, Rank, Seat, SetupSubject, Square } from './types';

/* ---- Rules ---- */

/** One test of a filter, all of whose tests must hold. See rd_legends_atom. */
export interface Atom {
  kind: string;
  name: string | null;
  least: number;
  most: number;
  negated: boolean;
}

/** A power or an effect. The arguments that its word does not take are absent. */
export interface Term {
  word: string;
  pieces?: Atom[];
  squares?: Atom[];
  count?: number | 'all';
  /** From 1 to `count`. */
  up_to?: boolean;
  amount?: number;
  /** Of "grant", "gift" and "reflect". */
  power?: string;
  effects?: Term[];
}

/** A place in an army: a base value from 1 to 10, MAGIC_SLOT or CASTLE_SLOT. */
export type Slot = number;
export const MAGIC_SLOT = 11;
export const CASTLE_SLOT = 12;

export interface Card {
  side: Seat;
  nation: string;
  race: string;
  /** 0 for Magic and Castles. */
  base: number;
  slot: Slot;
  command: boolean;
  curse: boolean;
  powers: Term[];
}

export interface ArmyShape {
  size: number;
  /** By slot. */
  least: number[];
  most: number[];
  /** No card twice. */
  distinct: boolean;
  /** How many pieces may have "strike" or "vision". */
  most_ranged: number;
  allowed: Rank[];
}

export interface ArmyPack {
  name: string;
  side: Seat;
  /** The one to offer first. */
  usual: boolean;
  ranks: Rank[];
}

export interface Tile {
  name: string;
  /** Sixteen terrains in reading order, unturned. */
  terrain: string[];
}

export interface LegendsRules {
  battle: 'open' | 'skirmish' | 'castle';
  /** By rank. */
  cards: Card[];
  /** Name to title: "green" to "Ancients". */
  nations: Record<string, string>;
  tiles: Tile[];
  /** By seat. */
  shapes: ArmyShape[];
  /** The ready armies for this kind of battle. */
  armies: ArmyPack[];
  /** The words of the notation. The `value` of a "fight" event is an index into them, or -1. */
  words: string[];
}

/* ---- Views ---- */

/** A strength, from the base value on. Empty for Magic, Castles and unknown pieces. */
export type Sum = { source: string; amount: number }[];

export interface PieceMarks {
  id: PieceId;
  /** For this turn. */
  modifier: number;
  granted: string[];
  /** It has used its once-a-battle action. */
  spent: boolean;
  /** Where it stands, against nobody in particular. */
  strength: Sum;
}

/** The attack or strike in progress. A piece is null once it has died. */
export interface Fight {
  attacker: PieceId | null;
  defender: PieceId | null;
  from: Square | null;
  to: Square | null;
  strike: boolean;
  /** The attacker's and the defender's, as things stand. */
  sums: [Sum, Sum];
}

export type PromptKind =
  | 'circle'
  | 'empty'
  | 'exchange'
  | 'turn'
  | 'guess'
  | 'window'
  | 'guard'
  | 'berserk'
  | 'scan'
  | 'end'
  | 'effect';

/** See rd_legends_prompt. */
export interface Prompt {
  kind: PromptKind;
  source: PieceId | null;
  source_rank: Rank | null;
  power: Term | null;
  effect: Term | null;
  hostile: boolean;
  left: number;
  only_pass: boolean;
  stuck: boolean;
}

export interface LegendsView {
  /** Whose turn it is. In the middle of it `State.to_move` may be the other seat. */
  mover: Seat | null;
  attacker: Seat | null;
  turns: number;
  turn_limit: number;
  extra_turn: boolean;
  /** Squares printed `named` count as `circle`. */
  circle: string | null;
  named: string | null;
  curse: PieceId | null;
  queue: PieceId[];
  fight: Fight | null;
  /** Of the pieces on the board. */
  marks: PieceMarks[];
  /** Null unless the viewer is the one who is asked. */
  prompt: Prompt | null;
}

/* ---- Building an army ---- */

export type ArmyDraft = SetupSubject & {
  /** Finished or not. */
  ranks: Rank[];
  /** Fill the rest at random, dropping any piece that no legal army could keep. */
  fill?: boolean;
  /** The player's collection, with a rank for each copy. Without it there is no limit. */
  owned?: Rank[];
};

export interface DraftVerdict {
  ranks: Rank[];
  /**
   * Empty for a legal army. The codes are those of lg_problem, with its fields as params,
   * and "army-collection" {rank, have, most}.
   */
  problems: ApiError[];
  /** What `fill` left out. */
  dropped: Rank[];
}
