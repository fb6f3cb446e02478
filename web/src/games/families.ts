import type { GameSummary } from '../api/types';
import { lookUp } from '../text';
import { gameSummary, gameTitle } from './names';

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
