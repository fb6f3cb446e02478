// A card's text, generated from its powers. Each word of the notation has a pattern in the catalogue.
import type { Term } from '../../api/legends';
import { lookUp, t } from '../../text';
import { sentenceCase } from '../../text/letters';
import { signed } from '../../text/numbers';
import {
  countedPieces,
  emptySquares,
  everyPiece,
  has,
  namedPiece,
  onePiece,
  oneSquare,
  without,
} from './filterText';
import { type Roster } from './names';

export type PowerKind = 'passive' | 'action' | 'ability' | 'spell' | 'curse';

const KINDS: Readonly<Record<Exclude<PowerKind, 'passive'>, string>> = {
  action: 'charge slash diag quick fly hop switch teleport vision strike surround act once',
  ability: 'boost sac hex feed grant again',
  spell: 'trap bolt spell',
  curse: 'aura gift ends',
};

/** These only ever help their own side, which their filters leave unsaid. */
const FRIENDLY_POWERS = ['boost', 'sac', 'grant', 'guard'];
const OWN = { kind: 'own', name: null, least: 0, most: 0, negated: false };

export function powerKind(word: string): PowerKind {
  const found = Object.entries(KINDS).find(([, words]) => words.split(' ').includes(word));
  return (found?.[0] ?? 'passive') as PowerKind;
}

export function wordName(word: string): string {
  return lookUp(`legends.word.${word}`) ?? sentenceCase(word);
}

export function powerName(term: Term): string {
  const weakens = term.word === 'on' && (term.amount ?? 0) < 0;
  return weakens ? t('legends.word.penalty') : wordName(term.word);
}

function conditionOf(rules: Roster, { pieces = [] }: Term): string {
  const subject = namedPiece(pieces);
  const rest = without(without(without(pieces, 'self'), 'attacker'), 'shown');
  const piece = onePiece(rules, rest);
  if (subject === undefined) {
    return t(has(pieces, 'shown') ? 'legends.if.shown' : 'legends.if.exists', { piece });
  }
  return rest.every(({ kind }) => kind === 'on')
    ? t('legends.if.stands', { subject, square: oneSquare(rest) })
    : t('legends.if.is', { subject, piece });
}

/** The pattern of a word may have a form of its own for such a term. */
function formOf({ word, pieces = [], effects }: Term): string {
  if (has(pieces, 'self')) return 'self';
  if (word === 'raise' && has(pieces, 'own')) return 'own';
  return effects ? 'effects' : 'plain';
}

function valuesOf(rules: Roster, term: Term): Record<string, string> {
  const { word, squares = [], amount = 0, power, effects = [] } = term;
  const printed = term.pieces ?? [];
  const pieces = FRIENDLY_POWERS.includes(word) ? [OWN, ...without(printed, 'own')] : printed;
  return {
    piece: onePiece(rules, pieces),
    every: everyPiece(rules, pieces),
    pieces: countedPieces(rules, term, word === 'raise' ? without(pieces, 'own') : pieces),
    square: oneSquare(squares),
    empty: emptySquares(term),
    amount: signed(amount),
    total: String(amount),
    power: power === undefined ? '' : wordName(power),
    condition: conditionOf(rules, term),
    effects: describeEffects(rules, effects),
  };
}

function patternText(rules: Roster, group: 'power' | 'effect', term: Term): string {
  const code = `legends.${group}.${term.word}`;
  const values = valuesOf(rules, term);
  return lookUp(`${code}.${formOf(term)}`, values) ?? lookUp(code, values) ?? term.word;
}

/** An order with no capital or full stop: "reveal an enemy piece, then destroy it". */
export function describeEffects(rules: Roster, effects: readonly Term[]): string {
  const clauses = effects.map((effect) => patternText(rules, 'effect', effect));
  const intricate = clauses.length > 2 || clauses.some((clause) => /[,，]/.test(clause));
  const joiner = intricate ? 'legends.then.long' : 'legends.then';
  return clauses.reduce((first, second) => (first ? t(joiner, { first, second }) : second), '');
}

export function describePower(rules: Roster, term: Term): string {
  const text = sentenceCase(patternText(rules, 'power', term));
  if (term.power === undefined || term.word === 'reflect') return text;
  // Whoever is lent a power has no card that explains it.
  const lent = describePower(rules, { word: term.power });
  return t('legends.lent', { text, power: wordName(term.power), lent });
}
