/**
 * The campaign's part of the JSON API. A campaign is a table (see types.ts) whose `contest` is
 * "campaign": the same link, tokens, `join`, socket and `commands` serve it. Good is seat 0.
 *
 * routes.ts lists the routes that only campaigns have. Setups are checked with /tables/ID/army.
 *
 * While a battle is fought, the snapshot's `view`, `choices` and `events` are those of a plain
 * Legends table, and `setup`, `play` and `resign` (the battle, not the campaign) work as they do
 * there. There are no draws. The log of events starts afresh with each battle: `since` is then 0.
 * With no battle in hand, and always in keeper mode, `view` is that of a game not yet set up.
 *
 * `redoubt campaign reissue` gives a player a seat link, /t/ID#seat=TOKEN. The page stores that
 * token for the table and takes it out of the address.
 */
import type {
  ApiError,
  Rank,
  RulesChoice,
  Seat,
  SeatRequest,
  SetupInput,
  Snapshot,
  TableSummary,
} from './types';

/** A territory's number, from 1: `CampaignMap.territories[id - 1]`. */
export type TerritoryId = number;

/* ---- The map ---- */

export interface Territory {
  id: TerritoryId;
  name: string;
  /** One cell of the grid, from 0, with y = 0 at the TOP. Every other cell is sea. */
  x: number;
  y: number;
  /** Its first holder. */
  home: Seat;
  /** Cells of one island touch. On the built-in map it is a nation's name: "green". */
  island: string;
  /** The terrain of its circle ("forest"), or null. */
  circle: string | null;
  /** Null for a skirmish territory. */
  castle: { rank: Rank; nation: string; races: string[] } | null;
  /** By a shared side or by a bridge. */
  neighbours: TerritoryId[];
}

export interface CampaignMap {
  title: string;
  /** One line of English that names who designed the campaign and who drew the map. Show it. */
  credit: string;
  /** The map is Redoubt's own, not the designer's, and players should be told. */
  reconstruction: boolean;
  width: number;
  height: number;
  /** The column of the Divide, or null. */
  divide: number | null;
  territories: Territory[];
  /** Drawn in black. On the built-in map each spans one sea cell; on others it may be longer. */
  bridges: [TerritoryId, TerritoryId][];
  /** A side wins when it holds this many castles, with this many of the enemy's among them. */
  victory: { castles: number; enemy_castles: number };
}

export interface MapCheck {
  /** The text of a map file. */
  text: string;
}

/* ---- Starting ---- */

/**
 * What a player owns. Both players can see both collections; only army lists are secret. Pieces of
 * the other side are ignored. Tiles are drawn from those of both players together, or from all of
 * them if that makes fewer than four.
 */
export type Collection =
  /** One of each piece, or any number of each, and every tile. */
  | { kind: 'complete' | 'unlimited' }
  /** `ranks` repeats a rank for each copy. Tiles go by name: "1A". */
  | { kind: 'listed'; ranks: Rank[]; tiles: string[] };

export type NewCampaign = {
  contest: 'campaign';
  /** Good, then Evil. */
  seats: [SeatRequest, SeatRequest];
  lots?: boolean;
} & (
  | {
      /** The battles are fought with a real set, and the page keeps the campaign. */
      keeper?: boolean;
      /** The text of a map file; the built-in map without one. */
      map?: string;
      /** By seat; complete without one. Each player can change theirs later. */
      collections?: [Collection | null, Collection | null];
    }
  /** Imports the text of a save. Nothing stays handed to a bot but the seats that `seats` gives one. */
  | { save: string }
);

/* ---- The state ---- */

/**
 *   "target"   the attacker names a territory
 *   "armies"   both hand in an army, in any order
 *   "battle"   it is being fought. In keeper mode: both armies are in, and the result is awaited
 *   "debrief"  it is over and the map has changed; its last position stays in `view` until those
 *              who fought it have sent `continue`. Never in keeper mode
 *   "over"     `view` keeps the last battle
 */
export type CampaignPhase = 'target' | 'armies' | 'battle' | 'debrief' | 'over';

/**
 * What may be handed to a bot. "battle" is the rest of the one in hand, and lapses with it. A bot
 * that is to fight a battle also builds its army, unless that is in already.
 */
export type Duty = 'targets' | 'armies' | 'battle' | 'skirmishes' | 'castles';

export interface Delegation {
  /** Null while `duties` is empty. */
  bot: string | null;
  /** All but "battle" together are the whole campaign. */
  duties: Duty[];
}

export interface Bans {
  /** Each with the lost castle that causes it. */
  races: { race: string; territory: TerritoryId }[];
  nations: string[];
  /** Every piece that these rule out. */
  ranks: Rank[];
}

export interface CampaignSide {
  /** Castles held, and how many of those are the enemy's home castles. */
  castles: number;
  enemy_castles: number;
  bans: Bans;
  collection: Collection;
  delegation: Delegation;
}

/** What one side's army must be, beyond the shape in the battle's `Rules`. All of it is public. */
export interface ArmyDemands {
  /** 15, 29 or 30. */
  size: number;
  /** The Castles to choose from; empty where the army has none. */
  castles: Rank[];
  /** Only for the defender of a home castle. */
  quota: {
    races: string[];
    /** How many pieces must be of those races: 7, or all that the collection can field. */
    count: number;
    /** One of them must be a Command piece. */
    command: boolean;
    /** The collection cannot meet the full quota, which the opponent must be told. */
    short: boolean;
  } | null;
  /** How many pieces the collection lacks for a legal army. That many may be borrowed. */
  borrow: number;
}

/**
 * The battle's special rules, in the order that a sheet should print them. `message` is English.
 *
 *   "skirmish-board" two tiles, 15 pieces          "castle-board"  four tiles, 29 against 30
 *   "circle" {terrain, seat}: the defender, seat, names a terrain that then counts as this one
 *   "empty-square" {seat}: the attacker leaves one square empty
 *   "attacker-first" {seat}: who exchanges and moves first
 *   "castle-command" {rank}: this Castle has the power "once(command)" in place of its own
 *   "skirmish-victory"  "castle-victory" {seat: the attacker}  "tie-break" {seat: the defender}
 *   "short-quota" {seat, count}                    "borrowed" {seat, count}
 */
export type SpecialRule = ApiError;

export interface CampaignBattle {
  /** From 1. */
  number: number;
  territory: TerritoryId;
  kind: 'skirmish' | 'castle';
  attacker: Seat;
  /** For POST /rules. When it changes, the `Rules` that the page holds are out of date. */
  rules: RulesChoice;
  /** By seat. */
  demands: [ArmyDemands, ArmyDemands];
  /** The seats whose army is in. */
  ready: Seat[];
  special_rules: SpecialRule[];
}

export interface BattleReport {
  number: number;
  territory: TerritoryId;
  kind: 'skirmish' | 'castle';
  attacker: Seat;
  winner: Seat;
  /** As `State.reason`, or "reported" in keeper mode. */
  reason: string;
  turns: number;
  /** "auto" if bots had both sides when it ended; "table" in keeper mode. */
  fought: 'played' | 'auto' | 'table';
}

/** A piece of the army that the player does not own, and what to put on the table for it. */
export interface StandIn {
  rank: Rank;
  /** An owned piece that the army does not use; null if there is none left. */
  stand_in: Rank | null;
}

export interface Army {
  /** Highest base value first, then Magic, then the Castle. */
  ranks: Rank[];
  stand_ins: StandIn[];
}

export interface ReadyArmy {
  /** "SG", "G4", or "T5" to defend that territory. */
  name: string;
  ranks: Rank[];
  /** False if a ban or the collection rules it out as it is; `fill` mends it. */
  legal: boolean;
}

export interface Campaign {
  keeper: boolean;
  phase: CampaignPhase;
  /** The seats that owe a decision, and those of them for which a bot is making it. */
  pending: Seat[];
  bots_pending: Seat[];
  /** Of the battle in hand; in "target", of the next. */
  attacker: Seat;
  /** `holders[id - 1]` */
  holders: Seat[];
  /** What the attacker may name; empty outside "target". */
  targets: TerritoryId[];
  /** By seat. */
  sides: [CampaignSide, CampaignSide];
  /** Null in "target". */
  battle: CampaignBattle | null;
  /** Finished battles, oldest first. */
  log: BattleReport[];
  winner: Seat | null;
  reason: 'castles' | 'conceded' | null;
  /** Bots have both sides and have reached the limit of battles, so nothing more happens. */
  stalled: boolean;
  /** What `undo` may take back now. Always empty outside keeper mode. */
  undoable: ('target' | 'result')[];
  /**
   * By seat: the viewer's own army for the battle in hand, once it is in; otherwise null. For a
   * sheet of both on one screen, GET the table `as` each seat.
   */
  armies: [Army | null, Army | null];
  /** The viewer's, while it may hand in an army. */
  ready_armies: ReadyArmy[];
}

export interface CampaignSnapshot extends Snapshot {
  campaign: Campaign;
  /** The battle that `events` belong to. A request's `since` counts only with the same `chapter`. */
  chapter: number;
}

/** Its `state` is the campaign's: `ply` counts finished battles. */
export interface CampaignSummary extends TableSummary {
  campaign: { keeper: boolean; phase: CampaignPhase; castles: [number, number] };
}

/* ---- Armies ---- */

/** Use this and not /setups/..., which know nothing of quotas and collections. */
export interface ArmyQuestion {
  seat: Seat;
  /** Finished or not. */
  ranks: Rank[];
  /** Fill the rest with pieces that suit the ground, dropping any that no legal army could keep. */
  fill?: boolean;
}

/**
 * A broken rule; `message` is English. Slots are base values, 11 for Magic and 12 for the Castle.
 *
 *   "army-side" {rank}                  "army-castle" {rank}: it may not defend here
 *   "army-race-ban" {rank, race, territory}     "army-nation-ban" {rank, nation}
 *   "army-duplicate" {rank, have}       "army-ranged" {have, most}: strike or vision
 *   "army-slot" {slot, have, least, most}       "army-size" {have, least, most}
 *   "army-collection" {rank, have, most}: the collection has only `most` of it
 *   "army-borrowed" {have, most}: more pieces are borrowed than the collection lacks
 *   "army-quota" {have, least}          "army-quota-command" {}
 */
export type ArmyProblem = ApiError;

export interface ArmyAnswer extends Army {
  /** Empty for a legal army. */
  problems: ArmyProblem[];
  /** What `fill` left out. */
  dropped: Rank[];
}

/* ---- Commands ---- */

/** Each takes the `serial` of a snapshot seen as that seat. `Command`s of types.ts work too. */
export type CampaignCommand = { seat: Seat; serial: number } & (
  | { type: 'target'; territory: TerritoryId }
  /** In keeper mode an army is optional, and can be replaced until the result is in. */
  | ({ type: 'setup' } & SetupInput)
  /** Leaves the debrief. */
  | { type: 'continue' }
  /** Replaces the seat's delegation, at any time. No duties takes everything back. */
  | { type: 'delegate'; bot?: string; duties: Duty[] }
  /** At any time but while the seat's army is in for an unfinished battle. */
  | { type: 'collection'; collection: Collection }
  /** Gives up the whole campaign. */
  | { type: 'concede' }
  /** Keeper mode, from either seat, once a target is named. `battle` is its number. */
  | { type: 'result'; battle: number; winner: Seat }
  /**
   * Keeper mode, from either seat, even after the end. `battle` is the number of the battle whose
   * target or result goes. Undoing a result also drops a target named since.
   */
  | { type: 'undo'; battle: number; entry: 'target' | 'result' }
);

export type CampaignErrorCode =
  | 'bad-map'
  | 'bad-save'
  | 'newer-version'
  | 'wrong-phase' // The campaign does not wait for that now.
  | 'not-your-turn'
  | 'bad-target'
  | 'no-draws'
  | 'nothing-to-undo'
  | 'no-such-battle';

/* ---- Files ---- */

export interface SavedFile {
  /** A name to save it under. */
  name: string;
  text: string;
  /**
   * One side asked in the middle of a battle. A save holds no army list that is still secret, so this
   * one stops before the armies of the battle in hand, which an import fights afresh.
   */
  partial: boolean;
}
