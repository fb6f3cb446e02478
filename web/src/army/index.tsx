// The page's share of the army games: Stratego, the Generals, Land Battle Chess and their kin.
import './army.css';
import type { JSX } from 'preact';
import type { Rules, Seat } from '../api/types';
import { PieceIcon } from '../art/PieceIcon';
import type { Engine } from '../engines';
import { Reminder } from '../rules/Reminder';
import { RulesPage } from '../rules/RulesPage';
import { SetupEditor } from '../setup/SetupEditor';
import { ArmyPlay } from './ArmyPlay';
import { readingMs } from './timing';

const MARK_SIZE = 20;

function SideMark({ rules, side }: { rules: Rules; side: Seat | null }): JSX.Element {
  return <PieceIcon rules={rules} side={side} rank={null} size={MARK_SIZE} />;
}

export const army: Engine = {
  Setup: SetupEditor,
  Play: ArmyPlay,
  RulesPage,
  Reminder,
  SideMark,
  readingMs,
};
