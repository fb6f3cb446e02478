import type { JSX } from 'preact';
import type { Rules } from '../api/types';
import { PieceIcon } from '../art/PieceIcon';
import type { PieceLook } from '../board/types';

const PIECE_SIZE = 38;

interface Props {
  rules: Rules;
  look: PieceLook;
  label: string;
  pressed?: boolean;
  onClick: () => void;
}

/** One of several pieces to pick from. Put them in a "rank-grid". */
export function RankButton({ rules, look, label, pressed, onClick }: Props): JSX.Element {
  return (
    <button type="button" class="rank-button" aria-pressed={pressed} onClick={onClick}>
      <PieceIcon rules={rules} size={PIECE_SIZE} {...look} />
      {label}
    </button>
  );
}
