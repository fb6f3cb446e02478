// A power's filters as noun phrases: "two adjacent friendly Elves", "an empty forest square".
import type { Atom, Term } from '../../api/legends';
import { listOf, lookUp, t } from '../../text';
import { cardName, nationName, raceName, terrainName, type Roster } from './names';

const ADJECTIVE_ORDER = ['self', 'adj', 'own', 'foe', 'mobile', 'flier', 'nation'];
/** "Up to" this many is more than an army can lose. */
const BOUNDLESS = 30;
const MANY = 2;

export function has(atoms: readonly Atom[], kind: string): boolean {
  return atoms.some((atom) => atom.kind === kind && !atom.negated);
}

export function without(atoms: readonly Atom[], kind: string): Atom[] {
  return atoms.filter((atom) => atom.kind !== kind || atom.negated);
}

function withArticle(noun: string): string {
  return t(/^[aeiou]/i.test(noun) ? 'legends.an' : 'legends.a', { noun });
}

function adjectiveOf(rules: Roster, { kind, name, negated }: Atom): string | undefined {
  if (negated) return kind === 'self' ? t('legends.adjective.other') : undefined;
  if (kind !== 'nation') return lookUp(`legends.adjective.${kind}`);
  return t('legends.adjective.ofNation', {
    title: nationName(rules, name ?? ''),
    colour: lookUp(`legends.colour.${name ?? ''}`) ?? name ?? '',
  });
}

function headOf(rules: Roster, atom: Atom, count: number): string | undefined {
  if (atom.negated) return undefined;
  if (atom.kind === 'race') return raceName(atom.name ?? '', count);
  return atom.kind === 'id' ? cardName(rules, atom.least) : undefined;
}

function qualifierOf(rules: Roster, atom: Atom): string | undefined {
  const { kind, name, least, most, negated } = atom;
  if (negated && kind !== 'self') {
    return t('legends.qualifier.not', { noun: onePiece(rules, [{ ...atom, negated: false }]) });
  }
  if (kind === 'base') {
    return t(least === most ? 'legends.qualifier.value' : 'legends.qualifier.values', {
      least,
      most,
    });
  }
  return lookUp(`legends.qualifier.${kind}`, { terrain: terrainName(name ?? '') });
}

type Words = readonly (string | undefined)[];

/** Each language has its own order for the three, and Chinese has no spaces. */
function phraseOf(adjectives: Words, head: string, qualifiers: Words): string {
  const joined = (words: Words): string => words.filter(Boolean).join(t('common.space'));
  const parts = { adjectives: joined(adjectives), head, qualifiers: joined(qualifiers) };
  return t('legends.phrase', parts).replace(/ +/g, ' ').trim();
}

function nounOf(rules: Roster, atoms: readonly Atom[], count: number): string {
  const leading = ADJECTIVE_ORDER.flatMap((kind) => atoms.filter((atom) => atom.kind === kind));
  const head = atoms.map((atom) => headOf(rules, atom, count)).find(Boolean);
  const trailing = [...without(atoms, 'shown'), ...atoms.filter((atom) => has([atom], 'shown'))];
  return phraseOf(
    leading.map((atom) => adjectiveOf(rules, atom)),
    head ?? t('legends.piece', { count }),
    trailing.map((atom) => qualifierOf(rules, atom)),
  );
}

/** The piece that a filter singles out, if it does. */
export function namedPiece(atoms: readonly Atom[]): string | undefined {
  if (has(atoms, 'self')) return t('legends.self');
  return has(atoms, 'attacker') ? t('legends.attacker') : undefined;
}

export function onePiece(rules: Roster, atoms: readonly Atom[]): string {
  const others = atoms.filter(({ kind }) => kind !== 'self');
  const noun = nounOf(rules, others, 1);
  const excludesSelf = others.length < atoms.length;
  return namedPiece(atoms) ?? (excludesSelf ? t('legends.another', { noun }) : withArticle(noun));
}

export function everyPiece(rules: Roster, atoms: readonly Atom[]): string {
  const code = has(atoms, 'shown') ? 'legends.count.any' : 'legends.count.every';
  return namedPiece(atoms) ?? t(code, { noun: nounOf(rules, atoms, 1) });
}

/** The pieces that an effect picks. */
export function countedPieces(rules: Roster, term: Term, atoms: readonly Atom[]): string {
  const { count = 1, up_to: upTo } = term;
  if (count === 'all') return everyPiece(rules, atoms);
  if (count === 1) return onePiece(rules, atoms);
  const noun = nounOf(rules, atoms, MANY);
  if (!upTo) return t('legends.count.exactly', { number: count, noun });
  if (count >= BOUNDLESS) return t('legends.count.some', { noun });
  return t('legends.count.upTo', { number: count, noun });
}

function squareNoun(atoms: readonly Atom[], count = 1): string {
  const grounds = atoms.filter(({ kind, negated }) => kind === 'on' && !negated);
  const places = atoms.flatMap((atom) => {
    if (!atom.negated) return lookUp(`legends.square.${atom.kind}`) ?? [];
    return t('legends.qualifier.not', { noun: oneSquare([{ ...atom, negated: false }]) });
  });
  const terrains = listOf(
    grounds.map(({ name }) => terrainName(name ?? '')),
    'and',
  );
  const adjective = terrains && t('legends.adjective.ofTerrain', { terrain: terrains });
  return phraseOf([adjective], t('legends.square', { count }), places);
}

export function oneSquare(atoms: readonly Atom[]): string {
  return has(atoms, 'here') ? t('legends.ownSquare') : withArticle(squareNoun(atoms));
}

export function emptySquares({ squares: atoms = [], count: pieces = 1 }: Term): string {
  if (has(atoms, 'here')) return t('legends.ownSquare');
  const count = pieces === 1 ? 1 : MANY;
  return t('legends.emptySquare', { count, square: squareNoun(atoms, count) });
}
