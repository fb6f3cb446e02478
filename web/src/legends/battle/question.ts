// What a prompt asks and why, and what each of its answers is called.
import type { Prompt, Term } from '../../api/legends';
import type { Choice, Piece, Square } from '../../api/types';
import { lookUp, t } from '../../text';
import { sentenceCase } from '../../text/letters';
import { signed } from '../../text/numbers';
import { cardLabel, cardOf, terrainName } from '../cards/names';
import { describeEffects, describePower, wordName } from '../cards/powerText';
import { nameAt, pieceAt, type Sight, squareName } from './sight';
import { lastWord, MOVE_AGAIN } from './useAnswer';

export interface Question {
  title: string;
  why: string;
  /** What passing means here. */
  pass: string;
}

function effectQuestion(
  { rules }: Sight,
  prompt: Prompt,
  effect: Term,
  choices: Choice[],
): Question {
  const { source_rank: rank, power, hostile, left } = prompt;
  const values = {
    count: left,
    source: rank === null ? '' : cardLabel(rules, rank),
    text: power ? describePower(rules, power) : '',
    effects: describeEffects(rules, effect.effects ?? []),
  };
  const code = `legends.ask.${effect.word}`;
  const answer = choices.find(({ kind }) => kind !== 'pass')?.kind ?? 'none';
  return {
    title: lookUp(`${code}.${answer}`, values) ?? lookUp(code, values) ?? t('legends.ask.other'),
    why: t(hostile ? 'legends.why.hostile' : 'legends.why.own', values),
    pass: t(effect.word === 'may' ? 'legends.answer.decline' : 'legends.answer.stop'),
  };
}

export function questionOf(sight: Sight, prompt: Prompt, choices: Choice[]): Question {
  if (prompt.effect) return effectQuestion(sight, prompt, prompt.effect, choices);
  const { rules, battle } = sight;
  const { kind, source_rank: rank, left, only_pass: onlyPass } = prompt;
  const values = {
    count: left,
    source: rank === null ? '' : cardLabel(rules, rank),
    circle: terrainName(battle.circle ?? ''),
  };
  const say = (group: string): string =>
    (onlyPass ? lookUp(`legends.${group}.${kind}.none`, values) : undefined) ??
    lookUp(`legends.${group}.${kind}`, values) ??
    t('legends.answer.pass');
  return { title: say('ask'), why: say('why'), pass: say('pass') };
}

/** The change of strength that the power behind a choice makes, if it prints one. */
function amountOf(sight: Sight, { from, kind }: Choice): string {
  const rank = pieceAt(sight, from)?.rank ?? null;
  const powers = rank === null ? [] : cardOf(sight.rules, rank).powers;
  return signed(powers.find(({ word }) => word === kind)?.amount ?? 0);
}

/** Two pieces share the square of an attack, and a choice means the one that it can act on. */
function nameIn(
  sight: Sight,
  square: Square | undefined,
  meant: (piece: Piece) => boolean,
): string {
  const piece = sight.snapshot.view.pieces.find((each) => each.square === square && meant(each));
  return nameAt(sight, square, piece);
}

function targetOf(sight: Sight, { kind, to, number }: Choice): string {
  const { snapshot, battle } = sight;
  if (kind === 'pick') {
    return nameIn(sight, to, ({ id }) => (id === battle.fight?.attacker) === (number === 1));
  }
  return nameIn(sight, to, ({ seat }) => (seat === snapshot.viewer) !== (kind === 'hex'));
}

export function choiceLabel(sight: Sight, choice: Choice): string {
  const { kind, from, to, number = 0 } = choice;
  const values = {
    piece: nameIn(sight, from, ({ seat }) => seat === sight.snapshot.viewer),
    from: squareName(sight.rules, from),
    other: targetOf(sight, choice),
    to: squareName(sight.rules, to),
    amount: amountOf(sight, choice),
    terrain: terrainName(lastWord(choice)),
    number,
  };
  return sentenceCase(lookUp(`legends.answer.${kind}`, values) ?? wordName(kind));
}

/** The button of a piece's power, before its target is chosen. */
export function powerLabel(choice: Choice): string {
  if (choice.kind === 'grant') return t('legends.use.grant', { power: wordName(lastWord(choice)) });
  if (choice.kind === MOVE_AGAIN) return t('legends.use', { power: wordName('again') });
  return lookUp(`legends.use.${choice.kind}`) ?? t('legends.use', { power: wordName(choice.kind) });
}
