// Puts the squares that a rank may start on into words.
import type { Rank, Rules, Seat } from '../api/types';
import type { Naming } from '../art/naming';
import type { Spot } from '../board/layout';
import { terrainName } from '../board/terrain';
import { listOf, lookUp, t } from '../text';
import { allows, type Army, homeOf, piecesOf } from './army';

function rowsPhrase(allowed: readonly Spot[], among: readonly Spot[]): string | null {
  const front = Math.min(...allowed.map(({ row }) => row));
  if (among.filter(({ row }) => row >= front).length !== allowed.length) return null;
  const count = Math.max(...among.map(({ row }) => row)) - front + 1;
  return front === 1 && count > 2 ? t('zone.behindFront') : t('zone.backRows', { count });
}

/** "in a headquarters". Null for a rank that may start anywhere in its side's home. */
function zoneOf(rules: Rules, seat: Seat, rank: Rank): string | null {
  const home = homeOf(rules, seat);
  const allowed = home.filter(({ square }) => allows(rules, seat, { rank, square }));
  if (allowed.length === home.length) return null;

  const terrainOf = ({ square }: Spot): string => rules.squares[square]?.terrain ?? '';
  const terrains = [...new Set(allowed.map(terrainOf))];
  const alike = home.filter((spot) => terrains.includes(terrainOf(spot)));
  const ground = listOf(
    terrains.map(
      (name) => lookUp(`zone.on.${name}`) ?? t('zone.on', { terrain: terrainName(name) }),
    ),
    'or',
  );
  if (alike.length === allowed.length) return ground;

  const rows = rowsPhrase(allowed, alike);
  if (rows) return alike.length === home.length ? rows : t('zone.both', { ground, rows });
  const names = allowed.map(({ square }) => rules.squares[square]?.name ?? '');
  return t('zone.on', { terrain: listOf(names, 'or') });
}

/** One sentence for each group of ranks that share a restriction. */
export function zoneSentences(rules: Rules, seat: Seat, naming: Naming): string[] {
  const groups = new Map<string, Rank[]>();
  for (const rank of rules.ranks.keys()) {
    const zone = zoneOf(rules, seat, rank);
    if (zone) groups.set(zone, [...(groups.get(zone) ?? []), rank]);
  }
  const everyRank = [...groups.values()].flat().length === rules.ranks.length;
  const bySize = [...groups].sort(([, a], [, b]) => a.length - b.length);
  return bySize.map(([zone, ranks], index) =>
    everyRank && index > 0 && index === bySize.length - 1
      ? t('zone.others', { zone })
      : t('zone.rule', { ranks: listOf(ranks.map(naming.name), 'and'), zone }),
  );
}

/** Why an arrangement breaks the rules, or null if it does not. */
export function faultOf(rules: Rules, seat: Seat, army: Army, naming: Naming): string | null {
  const strays = army.filter((soldier) => !allows(rules, seat, soldier));
  const away = strays.find(({ square }) => square !== null && rules.squares[square]?.home !== seat);
  if (away) return t('setup.outsideHome');
  if (piecesOf(army).length > rules.setup_pieces) {
    return t('setup.boardFull', { count: rules.setup_pieces });
  }
  const zones = strays.map(({ rank, square }) => {
    const ranks = naming.name(rank);
    if (square === null) return t('setup.neverInReserve', { rank: ranks });
    return t('zone.rule', { ranks, zone: zoneOf(rules, seat, rank) ?? '' });
  });
  return zones.length > 0 ? zones.join(t('common.space')) : null;
}
