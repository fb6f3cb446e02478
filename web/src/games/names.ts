// What a game, its seats, its options and its bots are called, in the page's language.
import type { GameOption, GameSummary } from '../api/types';
import { lookUp, t } from '../text';
import { capitalised } from '../text/letters';
import { served } from '../text/served';

export function gameTitle(game: { title: string }): string {
  return served(game.title);
}

export function gameSummary(game: GameSummary): string {
  return served(game.summary);
}

/** A seat's or a side's name as a word for people: "red" gives "Red". */
export function seatTitle(name: string | undefined): string {
  if (name === undefined) return t('seat.unknown');
  return lookUp(`piece.side.${name}`) ?? capitalised(name);
}

/** The same before any side is known, when a seat's name may not be the colour that it will play. */
export function seatTitleIn(game: string, name: string | undefined): string {
  return lookUp(`game.${game}.seat.${name ?? ''}`) ?? seatTitle(name);
}

export function botTitle(bot: string): string {
  const level = /^level(\d+)$/.exec(bot)?.[1];
  return level ? t('seat.botLevel', { level }) : t('seat.botNamed', { name: bot });
}

export function optionLabel({ name, label }: GameOption): string {
  return served(label ?? name);
}

export function choiceLabel({ name }: GameOption, choice: string): string {
  return lookUp(`option.${name}.${choice}`) ?? lookUp(`choice.${choice}`) ?? choice;
}
