// One piece, drawn around (0, 0). All that is drawn comes from what the viewer knows, so two
// unknown pieces of one side are the same down to their markup.
import type { JSX } from 'preact';
import type { Seat } from '../api/types';
import type { PieceLook, Size } from '../board/types';
import { Lettering, Token } from './faces';
import type { Hint } from './knowledge';
import type { Naming, NamingRules } from './naming';
import { skinOf } from './skins';
import { CELL_METRICS } from './skins/metrics';
import { deviceOf, outlineOf } from './tiles';
import './pieces.css';

/** How far the thickness of a piece shows below its face. */
export const TILE_DEPTH = 4;

/** A piece narrower than this on the screen, in pixels, has no room for a caption. */
export const CAPTION_WIDTH = 44;

const COLOURS = ['red', 'blue', 'white', 'black', 'green', 'yellow', 'orange', 'purple'];
const EYE = 'M-12 0Q0-14 12 0Q0 14-12 0z';

/** Sets --tile, --tile-edge and --ink to a side's colours. */
export function sideClass(rules: NamingRules, side: Seat | null): string {
  if (side === null) return 'side-none';
  const named = rules.seats.every(({ name }) => COLOURS.includes(name));
  return `side-${(named ? rules.seats[side]?.name : skinOf(rules).colours[side]) ?? 'none'}`;
}

interface PieceArtProps {
  rules: NamingRules;
  naming: Naming;
  tile: Size;
  piece: PieceLook;
  hint?: Hint | null;
}

function HintMark({ naming, tile, hint }: PieceArtProps & { hint: Hint }): JSX.Element {
  const size = Math.min(tile.height * 0.56, tile.width * 0.4);
  if (hint.kind === 'narrowed') return <Lettering text="…" x={0} y={-8} size={size} room={size} />;
  if (hint.kind === 'either') {
    return (
      <>
        <Token look={naming.look(hint.rank)} x={-size * 0.6} y={-5} size={size * 0.85} />
        <path class="hint-line" d="M5-22L-5 22" />
        <Token look={naming.look(hint.other)} x={size * 0.6} y={5} size={size * 0.85} />
      </>
    );
  }
  // An arrow, not a sign: with the older numbering the stronger piece has the lower number.
  const arrow = hint.kind === 'at-least' ? 'M0 13V-13m-8 8l8-8l8 8' : 'M0-13V13m-8-8l8 8l8-8';
  return (
    <>
      <Token look={naming.look(hint.rank)} x={-size * 0.32} y={0} size={size * 1.1} />
      <path class="hint-line" d={arrow} transform={`translate(${size * 0.7} 0)`} />
    </>
  );
}

function Back(props: PieceArtProps): JSX.Element {
  const { naming, tile, piece, hint } = props;
  if (typeof piece.guess === 'number') {
    const [width, height] = [tile.width * 0.78, Math.min(tile.height * 0.76, 54)];
    const size = height * 0.74;
    return (
      <g class="piece-guess" transform="rotate(-5)">
        <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={4} />
        <Token look={naming.look(piece.guess)} x={-width * 0.13} y={0} size={size} />
        <Lettering text="?" x={width * 0.33} y={0} size={size * 0.8} room={size} />
      </g>
    );
  }
  if (hint) {
    return (
      <g class="piece-hint">
        <HintMark {...props} hint={hint} />
      </g>
    );
  }
  const scale = tile.height / CELL_METRICS.tile.height;
  return <path class="piece-device" d={deviceOf(piece.side)} transform={`scale(${scale})`} />;
}

export function PieceArt(props: PieceArtProps): JSX.Element {
  const { rules, naming, tile, piece } = props;
  const { Face, Piece } = skinOf(rules);
  if (Piece) return <Piece rules={rules} piece={piece} />;
  const side = piece.faceDown ? null : piece.side;
  const outline = outlineOf(side, tile);
  const [right, bottom] = [tile.width / 2, tile.height / 2];
  return (
    <g class={`piece-art ${sideClass(rules, side)}`} transform={`translate(0 ${-TILE_DEPTH / 2})`}>
      <path class="piece-edge" d={outline} transform={`translate(0 ${TILE_DEPTH})`} />
      <path class="piece-tile" d={outline} />
      {piece.rank === null ? (
        <Back {...props} />
      ) : (
        <g class={rules.ranks[piece.rank]?.objective ? 'piece-objective' : undefined}>
          <Face look={naming.look(piece.rank)} tile={tile} />
        </g>
      )}
      {piece.moved && !piece.exposed && (
        <circle class="piece-moved" cx={right - 14} cy={14 - bottom} r={7} />
      )}
      {piece.exposed && (
        <g class="piece-exposed" transform={`translate(${right - 14} ${10 - bottom})`}>
          <path d={EYE} />
          <circle r={4.4} />
        </g>
      )}
    </g>
  );
}
