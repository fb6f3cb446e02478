// The codes on a set of stickers. It mirrors src/arbiter/codes.c, and a test compares the two.
// Printed sets outlive the program: the way that codes are dealt must never change.
import type { Rank, Rules, Seat } from '../api/types';
import { SIDES } from './ledger';
import { randomBelow } from './random';

export interface CodedPiece {
  code: string;
  side: Seat;
  rank: Rank;
}

export interface CodeSet {
  /** "123-456-789" */
  number: string;
  /** By side, then by rank. */
  pieces: CodedPiece[];
}

type Army = Pick<Rules, 'ranks'>;

const CODE_MODULUS = 11;
const SHORTEST_CODE = 100;
const SET_MODULUS = 97;
const SET_DIGITS = 9;
const SET_CHOICES = Math.floor(10 ** SET_DIGITS / SET_MODULUS);
const ARMY_MIXER = 31;

/** What a set's number leaves when divided by SET_MODULUS. */
function armyRemainder({ ranks }: Army): number {
  return ranks.reduce((remainder, { count }) => (remainder * ARMY_MIXER + count) % SET_MODULUS, 0);
}

/** A counter through MurmurHash3's finaliser. */
function randomNumbers(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return (mixed ^ (mixed >>> 16)) >>> 0;
  };
}

/** The check of an ISBN: each digit counts as many times as its place. */
function checksOut(code: string): boolean {
  const sum = Array.from(code).reduce(
    (all, digit, at) => all + Number(digit) * (code.length - at),
    0,
  );
  return sum % CODE_MODULUS === 0;
}

/** All codes of the shortest length that has enough. */
function listCodes(needed: number, least = SHORTEST_CODE): string[] {
  const codes = Array.from({ length: least * 9 }, (_, at) => String(least + at)).filter(checksOut);
  return codes.length >= needed ? codes : listCodes(needed, least * 10);
}

function deal({ ranks }: Army, number: number): CodeSet {
  const army = ranks.flatMap(({ count }, rank) => Array<Rank>(count).fill(rank));
  const codes = listCodes(SIDES.length * army.length);
  const nextRandom = randomNumbers(number);

  function draw(): string {
    const drawn = nextRandom() % codes.length;
    const [code = ''] = codes.splice(drawn, 1, ...codes.slice(-1));
    codes.pop();
    return code;
  }

  const digits = String(number).padStart(SET_DIGITS, '0');
  return {
    number: digits.replace(/(...)(?=.)/g, '$1-'),
    pieces: SIDES.flatMap((side) => army.map((rank) => ({ code: draw(), side, rank }))),
  };
}

export function newCodeSet(army: Army): CodeSet {
  return deal(army, randomBelow(SET_CHOICES) * SET_MODULUS + armyRemainder(army));
}

/** Null for a number that is mistyped, or is for another army. */
export function readCodeSet(army: Army, typed: string): CodeSet | null {
  const digits = typed.replace(/[\s-]/g, '');
  if (digits.length !== SET_DIGITS || /\D/.test(digits)) return null;
  return Number(digits) % SET_MODULUS === armyRemainder(army) ? deal(army, Number(digits)) : null;
}
