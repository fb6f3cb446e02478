// The page's share of Stratego Legends.
import type { JSX } from 'preact';
import type { Rules, Seat, View } from '../api/types';
import { PieceIcon } from '../art/PieceIcon';
import type { Engine } from '../engines';
import { LegendsSetup } from './army/LegendsSetup';
import { LegendsPlay } from './battle/LegendsPlay';
import { readingMs } from './battle/timing';
import { LegendsReminder, LegendsRulesPage } from './rules/LegendsRules';

const MARK_SIZE = 22;

function SideMark({ rules, side }: { rules: Rules; side: Seat | null }): JSX.Element {
  return <PieceIcon rules={rules} side={side} rank={null} size={MARK_SIZE} />;
}

function inMidTurn({ legends: battle, state }: View): boolean {
  if (!battle || state.phase !== 'play') return false;
  return battle.fight !== null || battle.mover !== state.to_move;
}

export const legends: Engine = {
  Setup: LegendsSetup,
  Play: LegendsPlay,
  RulesPage: LegendsRulesPage,
  Reminder: LegendsReminder,
  SideMark,
  readingMs,
  inMidTurn,
};
