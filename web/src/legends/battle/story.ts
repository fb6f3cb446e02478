// The log of events, told turn by turn in sentences.
import type { Sum } from '../../api/legends';
import type { GameEvent, PieceId, Rank, Rules, Seat, Square } from '../../api/types';
import { lookUp, t } from '../../text';
import { sentenceCase } from '../../text/letters';
import { signed } from '../../text/numbers';
import { cardLabel, legendsOf, terrainName } from '../cards/names';
import { powerKind, wordName } from '../cards/powerText';
import { sideName, squareName, totalOf } from './sight';

export interface Fighter {
  rank: Rank;
  sum: Sum;
  seat?: Seat | null;
}

/** An attack or a strike, with the attacker first. */
export interface Encounter {
  fighters: [Fighter, Fighter];
  square: Square | undefined;
  strike: boolean;
  /** How it ended; absent while it lasts. */
  outcome?: string;
}

export interface Line {
  ply: number;
  kind: string;
  text: string;
  encounter?: Encounter;
}

export interface Turn {
  /** 0 for all that comes before the first. */
  number: number;
  seat: Seat | undefined;
  lines: Line[];
}

/** The events of one turn, and the ranks that any of them names. */
interface Chapter {
  rules: Rules;
  events: GameEvent[];
  ranks: Map<PieceId | undefined, Rank>;
}

/** "5, +1 marsh, +1 curse = 7" */
export function sumText(sum: Sum): string {
  const [base, ...changes] = sum;
  if (!base || changes.length === 0) return String(base?.amount ?? '');
  const parts = changes.map(({ source, amount }) => {
    const cause = lookUp(`legends.part.${source}`) ?? terrainName(source);
    return t('legends.part', { amount: signed(amount), cause });
  });
  const total = totalOf(sum);
  return t('legends.sum', { parts: [base.amount, ...parts].join(t('common.comma')), total });
}

function nameIn(
  { rules, ranks }: Chapter,
  piece: PieceId | undefined,
  unnamed = t('legends.log.unknown'),
): string {
  const rank = ranks.get(piece);
  return rank === undefined ? unnamed : cardLabel(rules, rank);
}

function valuesOf(chapter: Chapter, event: GameEvent): Record<string, string> {
  const { rules } = chapter;
  const { detail = '', value, other_rank: named } = event;
  return {
    piece: nameIn(chapter, event.piece),
    other: named === undefined ? nameIn(chapter, event.other) : cardLabel(rules, named),
    attacker: nameIn(chapter, event.piece, t('legends.attacker')),
    defender: nameIn(chapter, event.other, t('legends.log.defender')),
    from: squareName(rules, event.from),
    to: squareName(rules, event.to),
    side: sideName(rules, event.seat),
    power: wordName(event.kind === 'fight' ? (legendsOf(rules).words[value] ?? '') : detail),
    terrain: terrainName(detail),
    amount: signed(value),
    value: String(value),
  };
}

/** Most reveals go without saying, since the piece is named for what it does. */
function isImplied({ events }: Chapter, show: GameEvent): boolean {
  return events.some(
    ({ kind, piece, other, detail }) =>
      ((piece === show.piece || other === show.piece) &&
        (['use', 'put', 'raise', 'control'].includes(kind) ||
          (kind === 'swap' && detail === 'switch') ||
          (kind === 'move' && (other !== undefined || detail !== 'step')))) ||
      (kind === 'destroy' && piece === show.piece),
  );
}

function sentenceOf(chapter: Chapter, event: GameEvent): string | undefined {
  if (event.kind === 'show' && isImplied(chapter, event)) return undefined;
  // The fight's own line names the spell.
  if (event.kind === 'use' && powerKind(event.detail ?? '') === 'spell') return undefined;
  const values = valuesOf(chapter, event);
  const byPower = event.kind === 'fight' && event.value >= 0;
  const form = event.other === undefined ? 'alone' : byPower ? 'power' : 'with';
  const code = `legends.log.${event.kind}`;
  const codes = [
    `${code}.${event.detail ?? ''}.${form}`,
    `${code}.${event.detail ?? ''}`,
    `${code}.${form}`,
    code,
  ];
  const text = codes.map((each) => lookUp(each, values)).find((each) => each !== undefined);
  return text === undefined ? undefined : sentenceCase(text);
}

/** The parts of both sums come just before the event of their fight. */
function encounterOf(
  { events, ranks }: Chapter,
  index: number,
  outcome: string,
): Encounter | undefined {
  const event = events[index];
  if (event?.kind !== 'fight' && event?.kind !== 'strike') return undefined;
  let first = index;
  while (events[first - 1]?.kind === 'part') first--;
  const [attacker, defender] = [event.piece, event.other].map((piece) => {
    const rank = ranks.get(piece);
    const parts = events.slice(first, index).filter((part) => part.piece === piece);
    const sum = parts.map(({ detail = '', value }) => ({ source: detail, amount: value }));
    return rank === undefined ? undefined : { rank, sum, seat: parts[0]?.seat };
  });
  if (!attacker || !defender) return undefined;
  const strike = event.kind === 'strike';
  return { fighters: [attacker, defender], square: event.to, strike, outcome };
}

function chapterOf(rules: Rules, events: GameEvent[]): Chapter {
  const ranks = new Map<PieceId | undefined, Rank>();
  for (const { piece, rank, other, other_rank: otherRank } of events) {
    if (piece !== undefined && rank !== undefined) ranks.set(piece, rank);
    if (other !== undefined && otherRank !== undefined) ranks.set(other, otherRank);
  }
  return { rules, events, ranks };
}

function turnOf(chapter: Chapter): Turn {
  const lines = chapter.events.flatMap((event, index): Line[] => {
    const text = sentenceOf(chapter, event);
    if (text === undefined) return [];
    return [
      { ply: event.ply, kind: event.kind, text, encounter: encounterOf(chapter, index, text) },
    ];
  });
  const [opening] = chapter.events;
  const begun = opening?.kind === 'turn';
  return { number: begun ? opening.value : 0, seat: begun ? opening.seat : undefined, lines };
}

/** Without aids, only these last turns name pieces: long enough for both players to read them. */
const REMEMBERED_TURNS = 3;

export function storyOf(rules: Rules, log: readonly GameEvent[], aids: boolean): Turn[] {
  const turns: GameEvent[][] = [[]];
  for (const event of log) {
    if (event.kind === 'turn') turns.push([]);
    turns.at(-1)?.push(event);
  }
  return turns.map((events, index) => {
    const forgotten = !aids && index < turns.length - REMEMBERED_TURNS;
    const blank = { rank: undefined, other_rank: undefined };
    return turnOf(
      chapterOf(rules, forgotten ? events.map((event) => ({ ...event, ...blank })) : events),
    );
  });
}
