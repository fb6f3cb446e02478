// Irregularity that depends on the place alone, so that a map always looks the same.
import type { Point } from './chart';

const HASH_X = 0x27d4eb2d;
const HASH_Y = 0x165667b1;
const HASH_MIX = 0x85ebca6b;
const HASH_RANGE = 2 ** 31;

/** From -1 to 1. Each `channel` is unrelated to the others. */
export function chance({ x, y }: Point, channel: number): number {
  let hash = Math.imul(x, HASH_X) ^ Math.imul(y, HASH_Y) ^ Math.imul(channel + 1, HASH_MIX);
  hash = Math.imul(hash ^ (hash >>> 15), HASH_MIX);
  return Math.imul(hash ^ (hash >>> 13), HASH_X) / HASH_RANGE;
}

function blend(from: number, to: number, share: number): number {
  return from + (to - from) * share * share * (3 - 2 * share);
}

function smoothChance({ x, y }: Point, channel: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const along = (row: number): number =>
    blend(chance({ x: left, y: row }, channel), chance({ x: left + 1, y: row }, channel), x - left);
  return blend(along(top), along(top + 1), y - top);
}

export interface Wave {
  length: number;
  height: number;
}

/** The sum of smooth waves of several sizes. */
export function roughness({ x, y }: Point, waves: readonly Wave[], channel: number): number {
  return waves.reduce(
    (sum, { length, height }) =>
      sum + height * smoothChance({ x: x / length, y: y / length }, channel),
    0,
  );
}
