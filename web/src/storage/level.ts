// The level of the last game against the computer, which the next one starts from.
import { createStore } from './store';

export const LEVELS = [1, 2, 3, 4, 5];
const FIRST_LEVEL = 2;

export const lastLevel = createStore<number>({
  name: 'level',
  version: 1,
  revive: (stored) => LEVELS.find((level) => level === stored) ?? FIRST_LEVEL,
});

export function botOfLevel(level: number): string {
  return `level${level}`;
}
