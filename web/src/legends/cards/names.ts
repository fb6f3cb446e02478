// What cards, races, nations and the places of an army are called.
import { CASTLE_SLOT, MAGIC_SLOT } from '../../api/legends';
import type { Card, LegendsRules, Slot } from '../../api/legends';
import type { Rank, Rules } from '../../api/types';
import { lookUp, t } from '../../text';
import { sentenceCase } from '../../text/letters';
import { served } from '../../text/served';

export type Roster = Pick<Rules, 'ranks' | 'legends'>;

/** In the order of an army list. */
export const SLOTS: readonly Slot[] = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1, MAGIC_SLOT, CASTLE_SLOT];

export function legendsOf(rules: Roster): LegendsRules {
  if (!rules.legends) throw new Error('these are not the rules of a Legends game');
  return rules.legends;
}

export function cardOf(rules: Roster, rank: Rank): Card {
  const card = legendsOf(rules).cards[rank];
  if (!card) throw new RangeError(`The game has no card ${rank}`);
  return card;
}

export function inArmyOrder(rules: Roster, ranks: readonly Rank[]): Rank[] {
  const place = (rank: Rank): number => SLOTS.indexOf(cardOf(rules, rank).slot);
  return [...ranks].sort((a, b) => place(a) - place(b) || a - b);
}

export function cardName(rules: Roster, rank: Rank): string {
  return served(rules.ranks[rank]?.title ?? '');
}

/** "8", "Magic" or "Castle". */
export function slotName(slot: Slot): string {
  if (slot === MAGIC_SLOT) return t('legends.slot.magic');
  return slot === CASTLE_SLOT ? t('legends.slot.castle') : String(slot);
}

/** "Hunter (8)" */
export function cardLabel(rules: Roster, rank: Rank): string {
  const number = slotName(cardOf(rules, rank).slot);
  return t('piece.numbered', { name: cardName(rules, rank), number });
}

export function raceName(race: string, count = 1): string {
  const regular = t('legends.race', { count, race: served(sentenceCase(race)) });
  return lookUp(`legends.race.${race}`, { count }) ?? regular;
}

export function nationName(rules: Roster, nation: string): string {
  return served(legendsOf(rules).nations[nation] ?? nation);
}

export function terrainName(terrain: string): string {
  return lookUp(`terrain.${terrain}`) ?? terrain;
}
