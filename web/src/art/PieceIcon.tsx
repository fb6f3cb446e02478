import type { JSX } from 'preact';
import { boxAround, viewBoxOf } from '../board/layout';
import type { BoardRules, PieceLook } from '../board/types';
import type { Hint } from './knowledge';
import { useNaming } from './naming';
import { CAPTION_WIDTH, PieceArt, TILE_DEPTH } from './PieceArt';
import { skinOf } from './skins';

export interface PieceIconProps extends PieceLook {
  rules: BoardRules;
  /** Its height in pixels. Some games' pieces are nearly twice as wide. */
  size?: number;
  /** Without one the picture is hidden from screen readers, as suits one beside its name. */
  label?: string;
  hint?: Hint;
}

const USUAL_SIZE = 36;
const CAPTION_HEIGHT = 32;
const STROKE_ROOM = 4;

/** A piece off the board. With no rank it shows its back, which also serves as a side's badge. */
export function PieceIcon(props: PieceIconProps): JSX.Element {
  const { rules, size = USUAL_SIZE, label, hint, ...piece } = props;
  const naming = useNaming(rules);
  const { tile } = skinOf(rules).metrics(rules);
  const box = boxAround(
    { x: 0, y: 0 },
    { width: tile.width + STROKE_ROOM, height: tile.height + TILE_DEPTH + STROKE_ROOM },
  );
  const width = Math.round((size * box.width) / box.height);
  return (
    <svg
      class={`piece-icon${width < CAPTION_WIDTH || size < CAPTION_HEIGHT ? ' small-pieces' : ''}`}
      viewBox={viewBoxOf(box)}
      width={width}
      height={size}
      {...(label === undefined ? { 'aria-hidden': true } : { role: 'img', 'aria-label': label })}
    >
      {label !== undefined && <title>{label}</title>}
      <PieceArt rules={rules} naming={naming} tile={tile} piece={piece} hint={hint} />
    </svg>
  );
}
