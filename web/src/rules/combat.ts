// Reads the server's combat table back into a ladder of ranks and the exceptions to it.
import type { ArmyRules, Outcome, Rank, Rules } from '../api/types';
import { ladderOf } from '../art/knowledge';
import type { Naming } from '../art/naming';
import { listOf, t } from '../text';

export type ArmyGame = Rules & { army: ArmyRules };

/** How a fight ends for the piece that is being described. */
type Fate = 'beats' | 'loses' | 'trades' | 'blocked' | 'blocks' | 'scouts' | 'scouted';

const ATTACKER_FATES: Record<Outcome, Fate> = {
  win: 'beats',
  loss: 'loses',
  both: 'trades',
  repelled: 'blocked',
  friendly: 'blocked',
  scouted: 'scouts',
};

const DEFENDER_FATES: Record<Outcome, Fate> = {
  win: 'loses',
  loss: 'beats',
  both: 'trades',
  repelled: 'blocks',
  friendly: 'blocks',
  scouted: 'scouted',
};

const FEWEST_OTHERS = 3;

export function isArmyGame(rules: Rules): rules is ArmyGame {
  return rules.army !== undefined;
}

export function outcomeOf({ army }: ArmyGame, attacker: Rank, defender: Rank): Outcome {
  return army.combat[attacker]?.[defender] ?? 'both';
}

export function attackersOf({ army, ranks }: ArmyGame): Rank[] {
  return [...ranks.keys()].filter((rank) => army.traits[rank]?.attacks);
}

function groupBy<Key>(ranks: readonly Rank[], keyOf: (rank: Rank) => Key): [Key, Rank[]][] {
  const groups = new Map<Key, Rank[]>();
  for (const rank of ranks) groups.set(keyOf(rank), [...(groups.get(keyOf(rank)) ?? []), rank]);
  return [...groups].sort(([, a], [, b]) => a.length - b.length);
}

/** What usually happens when a piece attacks its equal. */
export function tieOf(game: ArmyGame): Outcome {
  const ranked = attackersOf(game).filter((rank) => game.ranks[rank]?.strength);
  return groupBy(ranked, (rank) => outcomeOf(game, rank, rank)).at(-1)?.[0] ?? 'both';
}

function clause(fate: Fate, ranks: readonly Rank[], naming: Naming): string {
  const names = listOf(ranks.map(naming.name), 'and');
  return t(`fate.${fate}`, { ranks: t('fate.named', { ranks: names }) });
}

/** Names the few, and calls the many "any other piece". */
function fatesAgainst(foes: readonly Rank[], fateOf: (foe: Rank) => Fate, naming: Naming): string {
  const groups = groupBy(foes, fateOf);
  const clauses = groups.map(([fate, ranks], index) => {
    if (index < groups.length - 1 || (index > 0 && ranks.length < FEWEST_OTHERS))
      return clause(fate, ranks, naming);
    return t(`fate.${fate}`, { ranks: index === 0 ? t('fate.any') : t('fate.anyOther') });
  });
  return clauses.join(t('fate.separator'));
}

function unrankedNotes(game: ArmyGame, rank: Rank, naming: Naming): string[] {
  const attacking = (foe: Rank): Fate => ATTACKER_FATES[outcomeOf(game, rank, foe)];
  const defending = (foe: Rank): Fate => DEFENDER_FATES[outcomeOf(game, foe, rank)];
  const attackers = attackersOf(game);
  // A piece that only ever scouts has its own note, which need not be repeated for every rank.
  const fighters = attackers.filter((foe) =>
    game.army.combat[foe]?.some((outcome) => outcome !== 'scouted'),
  );
  const defence = t('fate.defending', { fates: fatesAgainst(fighters, defending, naming) });
  if (!attackers.includes(rank)) return [defence];
  const fates = fatesAgainst([...game.ranks.keys()], attacking, naming);
  const evenHanded = attackers.every((foe) => attacking(foe) === defending(foe));
  return evenHanded ? [t('fate.always', { fates })] : [t('fate.attacking', { fates }), defence];
}

function rankedNotes(game: ArmyGame, rank: Rank, naming: Naming): string[] {
  if (!game.army.traits[rank]?.attacks) return [];
  const lead = (foe: Rank): number =>
    (game.ranks[rank]?.strength ?? 0) - (game.ranks[foe]?.strength ?? 0);
  const usual = (foe: Rank): Outcome => {
    if (lead(foe) === 0) return tieOf(game);
    return lead(foe) > 0 ? 'win' : 'loss';
  };
  const upsets = ladderOf(game.ranks).filter((foe) => outcomeOf(game, rank, foe) !== usual(foe));
  if (upsets.length === 0) return [];
  const attacking = (foe: Rank): Fate => ATTACKER_FATES[outcomeOf(game, rank, foe)];
  const fates = groupBy(upsets, attacking)
    .map(([fate, ranks]) => clause(fate, ranks, naming))
    .join(t('fate.separator'));
  const evenHanded = upsets.every(
    (foe) => attacking(foe) === DEFENDER_FATES[outcomeOf(game, foe, rank)],
  );
  return [t(evenHanded ? 'fate.always' : 'fate.attacking', { fates })];
}

/** Sentences for all that the ladder does not tell of a rank's fights. */
export function combatNotes(game: ArmyGame, rank: Rank, naming: Naming): string[] {
  const notes = game.ranks[rank]?.strength ? rankedNotes : unrankedNotes;
  return notes(game, rank, naming);
}
