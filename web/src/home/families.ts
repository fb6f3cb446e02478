import type { GameSummary } from '../api/types';
import { lookUp, t } from '../text';
import { served } from '../text/served';

/** The games from the server's own folder are listed together, whatever their parents. */
const HOUSE_FAMILY = 'house';

export interface Family {
  name: string;
  title: string;
  summary: string;
  usual: GameSummary;
  /** The usual game comes first. */
  games: GameSummary[];
}

export function gameTitle(game: { title: string }): string {
  return served(game.title);
}

export function gameSummary(game: GameSummary): string {
  return served(game.summary);
}

export function familyNameOf(game: GameSummary): string {
  return game.custom ? HOUSE_FAMILY : game.family;
}

export function familiesOf(games: GameSummary[]): Family[] {
  const families = new Map<string, Family>();
  for (const game of games) {
    const name = familyNameOf(game);
    const family = families.get(name) ?? {
      name,
      title: lookUp(`family.${name}.title`) ?? gameTitle(game),
      summary: lookUp(`family.${name}.summary`) ?? gameSummary(game),
      usual: game,
      games: [],
    };
    family.games.push(game);
    families.set(name, family);
  }
  return [...families.values()];
}

/** A seat's or a side's name as a word for people: "red" gives "Red". */
export function seatTitle(name: string | undefined): string {
  if (name === undefined) return t('seat.unknown');
  return lookUp(`piece.side.${name}`) ?? name.charAt(0).toUpperCase() + name.slice(1);
}

/** The same before any side is known, when a seat's name may not be the colour that it will play. */
export function seatTitleIn(game: string, name: string | undefined): string {
  return lookUp(`game.${game}.seat.${name ?? ''}`) ?? seatTitle(name);
}

export function botTitle(bot: string): string {
  const level = /^level(\d+)$/.exec(bot)?.[1];
  return level ? t('seat.botLevel', { level }) : t('seat.botNamed', { name: bot });
}
