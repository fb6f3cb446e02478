// Chances, moves and reasons as the reader's words.
import type { GameEvent, Rank, Rules, Square, View } from '../api/types';
import type { Naming } from '../art/naming';
import { cardLabel } from '../legends/cards/names';
import { pliesOf, roundsOf } from '../table/plies';
import { locale, lookUp, t } from '../text';
import type { NamedMove, TurningPoint } from './api';

const SLIGHT = 0.01;
const NO_BREAK = '\u2060';

/** Nothing short of certain is rounded to 0% or 100%. */
export function percent(chance: number): string {
  const certain = chance <= 0 || chance >= 1;
  const shown = certain ? chance : Math.min(Math.max(chance, SLIGHT), 1 - SLIGHT);
  return shown.toLocaleString(locale(), { style: 'percent' });
}

export function squareNamed(rules: Rules, name: string | null): Square | undefined {
  const square = rules.squares.findIndex((each) => each.name === name);
  return square < 0 ? undefined : square;
}

export function rankNamed(rules: Rules, name: string | null): Rank | undefined {
  const rank = rules.ranks.findIndex((each) => each.name === name);
  return rank < 0 ? undefined : rank;
}

export function rankLabel(rules: Rules, naming: Naming, rank: Rank | undefined): string {
  if (rank === undefined) return t('study.piece');
  return rules.legends ? cardLabel(rules, rank) : naming.label(rank);
}

/** Marks an attack as the list of moves does. That of Legends is in sentences, and has no mark. */
function written(rules: Rules, move: NamedMove | null, attacks: boolean): string {
  if (!move) return t('study.resigns');
  const text = lookUp(`study.word.${move.word}`) ?? move.word;
  const sign = attacks && !rules.legends ? '×' : '–';
  return text.replace(/(\d)-(?=[a-z]\d)/, `$1${NO_BREAK}${sign}${NO_BREAK}`);
}

/** A move that can be made in this view. */
export function moveText(rules: Rules, view: View, move: NamedMove | null): string {
  const to = squareNamed(rules, move?.to ?? null);
  const attacks = view.pieces.some(({ square }) => square === to);
  return written(rules, move, attacks);
}

export function playedText(rules: Rules, log: GameEvent[], point: TurningPoint): string {
  const attacks = log.some(({ kind, ply }) => kind === 'fight' && ply === point.ply);
  return written(rules, point.played, attacks);
}

export function isLuck({ verdict }: TurningPoint): boolean {
  return verdict === 'bad-luck' || verdict === 'good-luck';
}

export function weightOf(point: TurningPoint): number {
  return isLuck(point)
    ? Math.abs(point.after - point.before)
    : point.best_chance - point.played_chance;
}

/** `better` is the point's better move, as text. */
export function reasonText(
  rules: Rules,
  naming: Naming,
  point: TurningPoint,
  better: string,
): string {
  const { code, own, enemy, square, odds } = point.reason;
  const values = {
    own: rankLabel(rules, naming, rankNamed(rules, own)),
    enemy: rankLabel(rules, naming, rankNamed(rules, enemy)),
    square: square ?? '',
    odds: percent(odds),
    better,
  };
  return lookUp(`why.${code}`, values) ?? t('why.position', values);
}

/** What the list of moves calls each ply: its round, or in Legends its turn. */
export function moveNumbers(rules: Rules, log: GameEvent[]): (ply: number) => number {
  const beginnings = rules.legends
    ? log.filter(({ kind }) => kind === 'turn').map(({ ply }) => ply + 1)
    : roundsOf(pliesOf(log)).map((round) => round[0]?.number ?? 0);
  return (ply) => beginnings.filter((first) => first <= ply).length;
}
