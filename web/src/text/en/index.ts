// One file for each area of the page.
import { board } from './board';
import { rules } from './rules';
import { setup } from './setup';
import { shell } from './shell';

export const english = {
  ...board,
  ...rules,
  ...setup,
  ...shell,
} as const;
