// The arbiter's judgement. It mirrors src/arbiter/ledger.c, and both are tested against the engine.
// All that it knows of a game comes from the rules that the engine wrote out.
import type { ArmyRules, ArmyTraits, Outcome, Rank, RankInfo, Rules, Seat } from '../api/types';

export type ArbiterRules = Rules & { army: ArmyRules };

export interface Fight {
  kind: 'fight';
  side: Seat;
  rank: Rank;
  defender: Rank;
  /** The defender is the piece that has just arrived. */
  atArrival?: boolean;
}

/** A piece, whatever it is, has stepped on to an empty square of the far row. */
export interface Arrival {
  kind: 'arrival';
  side: Seat;
  rank: Rank;
  /** An enemy stands next to it. */
  beside?: boolean;
}

/** A "move" is a reply to an arrival that was neither a fight nor another arrival. */
export type Report = Fight | Arrival | { kind: 'move'; side: Seat };

export interface Verdict {
  outcome: Outcome;
  /** The defender is an objective that cannot be taken yet, and is now shown. */
  guarded: boolean;
  /** The sides that must now show their objective. */
  shows: Seat[];
}

export interface Ending {
  winner: Seat | null;
  reason: 'objective-captured' | 'objective-arrived' | 'no-movable-piece' | 'both-immobile';
}

export type Doubt = 'noneLeft' | 'cannotMove';

export const SIDES: readonly Seat[] = [0, 1];

export function enemyOf(side: Seat): Seat {
  return 1 - side;
}

/** The sides that lose their piece in a fight. */
export function losersOf(attacker: Seat, outcome: Outcome): Seat[] {
  if (outcome === 'both') return [attacker, enemyOf(attacker)];
  if (outcome === 'loss') return [attacker];
  return outcome === 'win' ? [enemyOf(attacker)] : [];
}

type Kind = RankInfo & ArmyTraits;

export class Ledger {
  /** Who owes the reply to an arrival. */
  replying: Seat | null = null;
  ending: Ending | null = null;

  private readonly kinds: Kind[];
  private readonly fallen: Rank[][] = [[], []];
  private readonly shown = new Set<Seat>();
  private arrived: Rank | null = null;

  constructor(readonly rules: ArbiterRules) {
    this.kinds = rules.ranks.map((info, rank) => ({ ...info, ...rules.army.traits[rank] }) as Kind);
  }

  get hasRuns(): boolean {
    return this.kinds.some(({ runs }) => runs);
  }

  get asksBeside(): boolean {
    return this.rules.army.play.arrival === 'adjacent';
  }

  /** The loss of a runner that is an objective ends the game, wherever it stood. */
  get asksAtArrival(): boolean {
    return this.replying !== null && this.kinds.some(({ runs, objective }) => runs && !objective);
  }

  left(side: Seat, rank: Rank): number {
    const lost = this.fallen[side]?.filter((other) => other === rank).length ?? 0;
    return Math.max(0, this.kind(rank).count - lost);
  }

  /** Why the side's piece can hardly be of this rank. For that player's eyes only. */
  doubt(side: Seat, rank: Rank, moves: boolean): Doubt | null {
    if (moves && !this.kind(rank).mobile) return 'cannotMove';
    return this.left(side, rank) > 0 ? null : 'noneLeft';
  }

  /** The game must not be over, and the report must be from the side that is replying, if one is. */
  enter(report: Report): Verdict | null {
    const verdict = report.kind === 'fight' ? this.judgeFight(report) : null;
    this.settleArrival();
    if (report.kind === 'arrival') this.judgeArrival(report);
    if (this.rules.army.play.spent_loses) {
      const spent = SIDES.filter((side) => this.count(side, ({ mobile }) => mobile) === 0);
      this.finishIfAny(spent, spent.length > 1 ? 'both-immobile' : 'no-movable-piece');
    }
    return verdict;
  }

  private kind(rank: Rank): Kind {
    const kind = this.kinds[rank];
    if (!kind) throw new RangeError(`The game has no rank ${rank}`);
    return kind;
  }

  private count(side: Seat, fits: (kind: Kind) => boolean): number {
    return this.kinds.reduce(
      (sum, kind, rank) => sum + (fits(kind) ? this.left(side, rank) : 0),
      0,
    );
  }

  private objectivesLeft(side: Seat): number {
    return this.count(side, ({ objective }) => objective);
  }

  /** The first ending stands. */
  private finishIfAny([loser, second]: Seat[], reason: Ending['reason']): void {
    if (loser === undefined) return;
    this.ending ??= { winner: second === undefined ? enemyOf(loser) : null, reason };
  }

  private isGuarded({ side, rank, defender }: Fight): boolean {
    if (!this.kind(defender).objective) return false;
    const own = this.kind(rank);
    if (!own.may_take_objective || this.count(enemyOf(side), ({ guards }) => guards) > 0)
      return true;
    const weaker = this.count(side, ({ strength }) => strength > 0 && strength < own.strength);
    return this.rules.army.play.weakest_takes_objective && (own.strength === 0 || weaker > 0);
  }

  private judgeFight(fight: Fight): Verdict {
    const enemy = enemyOf(fight.side);
    if (this.isGuarded(fight)) {
      if (this.objectivesLeft(enemy) === 1) this.shown.add(enemy);
      return { outcome: 'repelled', guarded: true, shows: [] };
    }
    const outcome = this.rules.army.combat[fight.rank]?.[fight.defender];
    if (!outcome) throw new RangeError('The game has no such fight');
    const rankOf = (side: Seat): Rank => (side === enemy ? fight.defender : fight.rank);
    const losers = losersOf(fight.side, outcome);
    for (const side of losers) this.fallen[side]?.push(rankOf(side));
    if (fight.atArrival && losers.includes(enemy)) this.arrived = null;

    // To ask for an objective that is already shown would only name the fallen piece.
    const shows = losers
      .filter((side) => this.kind(rankOf(side)).shows_objective)
      .filter((side) => !this.shown.has(side) && this.objectivesLeft(side) > 0);
    for (const side of shows) this.shown.add(side);

    const beaten = losers.filter((side) => this.kind(rankOf(side)).objective);
    this.finishIfAny(beaten, 'objective-captured');
    return { outcome, guarded: false, shows };
  }

  private settleArrival(): void {
    if (this.replying !== null && this.arrived !== null && this.kind(this.arrived).runs) {
      this.finishIfAny([this.replying], 'objective-arrived');
    }
    this.arrived = null;
    this.replying = null;
  }

  /** Whether a reply is awaited never depends on the rank, so the wait betrays nothing. */
  private judgeArrival({ side, rank, beside }: Arrival): void {
    this.arrived = rank;
    this.replying = enemyOf(side);
    const waits = this.rules.army.play.arrival === 'survive' || (this.asksBeside && beside);
    if (!waits) this.settleArrival();
  }
}
