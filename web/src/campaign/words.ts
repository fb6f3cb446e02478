// The campaign's things as words.
import type { BattleReport, CampaignMap, Territory, TerritoryId } from '../api/campaign';
import type { Seat } from '../api/types';
import { seatTitle } from '../games/names';
import { raceName, terrainName } from '../legends/cards/names';
import { listOf, lookUp, t } from '../text';
import { useWorded } from '../text/loading';
import { served } from '../text/served';

export const SEATS = [0, 1] as const;
const SEAT_NAMES = ['good', 'evil'];
const MANY = 2;

export function enemyOf(seat: Seat): Seat {
  return 1 - seat;
}

/** One of a pair that goes by seat. */
export function ofSeat<Value>([good, evil]: readonly [Value, Value], seat: Seat): Value {
  return seat === 0 ? good : evil;
}

export function sideName(seat: Seat): string {
  return seatTitle(SEAT_NAMES[seat]);
}

export function sideNames(seats: readonly Seat[]): string {
  return listOf(seats.map(sideName), 'and');
}

/** The map with its names in the page's language. */
export function useWordedMap(map: CampaignMap): CampaignMap {
  return useWorded(() => {
    const territories = map.territories.map((each) => ({ ...each, name: served(each.name) }));
    return { ...map, title: served(map.title), credit: served(map.credit), territories };
  }, [map]);
}

export function territoryOf(map: CampaignMap, id: TerritoryId): Territory {
  const territory = map.territories[id - 1];
  if (!territory) throw new RangeError(`The map has no territory ${id}`);
  return territory;
}

export function racesName(races: readonly string[], joiner: 'and' | 'or'): string {
  return listOf(
    races.map((race) => raceName(race, MANY)),
    joiner,
  );
}

export function kindName({ castle }: Territory): string {
  return castle ? t('campaign.kind.castle') : t('campaign.kind.skirmish');
}

export function circleName(terrain: string): string {
  return t('campaign.circle', { terrain: terrainName(terrain).toLowerCase() });
}

/** What a screen reader says of a territory on the map. */
export function describeTerritory(
  territory: Territory,
  holder: Seat,
  role: 'target' | 'battleground' | null,
): string {
  const parts = [
    territory.name,
    territory.castle && t('campaign.key.castle'),
    t('campaign.heldBy', { side: sideName(holder) }),
    territory.circle && circleName(territory.circle),
    role && t(`campaign.role.${role}`),
  ];
  return parts.filter(Boolean).join(t('common.comma'));
}

/** "Good took Iron Ford" */
export function outcomeOf(map: CampaignMap, { territory, attacker, winner }: BattleReport): string {
  const values = { side: sideName(winner), place: territoryOf(map, territory).name };
  return winner === attacker ? t('campaign.took', values) : t('campaign.held', values);
}

/** How a battle was decided, in a few words. */
export function mannerOf({ reason, turns, fought, winner }: BattleReport): string {
  if (fought === 'table') return t('campaign.fought.table');
  const why = lookUp(`campaign.reason.${reason}`, { loser: sideName(enemyOf(winner)) }) ?? reason;
  return t(`campaign.fought.${fought}`, { why, count: turns });
}
