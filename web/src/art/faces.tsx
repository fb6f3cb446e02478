// The ways of printing a rank on a piece. Each is drawn around (0, 0).
import type { JSX } from 'preact';
import type { Point } from '../board/types';
import { EMBLEM_SIZE } from './emblems/drawing';
import type { FaceProps, RankLook } from './skins/skin';

type MarkProps = Point & { look: RankLook; size: number };

/** Widths as shares of the font's size: near enough to tell whether a text will fit. */
const LETTER_WIDTH = 0.61;
const NARROW_LETTER_WIDTH = 0.33;

function widthOf(text: string): number {
  const narrow = text.match(/[ilrtfj. ]/g)?.length ?? 0;
  return narrow * NARROW_LETTER_WIDTH + (text.length - narrow) * LETTER_WIDTH;
}

interface LetteringProps extends Point {
  text: string;
  size: number;
  /** Longer text is squeezed. */
  room: number;
  class?: string;
}

export function Lettering({ text, size, room, ...rest }: LetteringProps): JSX.Element {
  const squeezed = widthOf(text) * size > room;
  const fit = squeezed ? { textLength: room, lengthAdjust: 'spacingAndGlyphs' } : {};
  return (
    <text {...rest} {...fit} dy="0.35em" font-size={size}>
      {text}
    </text>
  );
}

function initialsOf(title: string): string {
  const [first = '', second] = title.split(/[\s-]+/).map((word) => Array.from(word));
  return second ? `${first[0] ?? ''}${second[0] ?? ''}` : `${first[0] ?? ''}${first[1] ?? ''}`;
}

/** A rank that we have no picture for gets its initials, or a flag if it is the objective. */
export function Emblem({ look, x, y, size }: MarkProps): JSX.Element {
  const { emblem, title, objective } = look.info;
  const standIn = objective ? look.emblems.flag : undefined;
  const drawing = Object.hasOwn(look.emblems, emblem) ? look.emblems[emblem] : standIn;
  if (!drawing) {
    return <Lettering text={initialsOf(title)} x={x} y={y} size={size * 0.6} room={size} />;
  }
  return (
    <g transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / EMBLEM_SIZE})`}>
      {drawing.solid && <path d={drawing.solid} />}
      {drawing.line && <path class="emblem-line" d={drawing.line} />}
      {drawing.hole && <path class="emblem-hole" d={drawing.hole} />}
      {drawing.cut && <path class="emblem-cut" d={drawing.cut} />}
    </g>
  );
}

/** The shortest way to tell a rank, for a note on the back of a piece. */
export function Token({ look, x, y, size }: MarkProps): JSX.Element {
  if (look.characters !== null) {
    return <Characters look={look} x={x} y={y} size={size} room={size * 1.25} />;
  }
  if (look.number === null) return <Emblem look={look} x={x} y={y} size={size} />;
  return <Lettering text={look.number} x={x} y={y} size={size * 1.1} room={size} />;
}

function Characters({ look, x, y, size, room }: MarkProps & { room: number }): JSX.Element {
  const text = look.characters ?? '';
  return (
    <text
      class="piece-characters"
      lang={look.language}
      x={x}
      y={y}
      dy="0.37em"
      font-size={Math.min(size, room / text.length)}
    >
      {text}
    </text>
  );
}

/** A large number in the corner, and the emblem across from it. */
export function NumberedFace({ look }: FaceProps): JSX.Element {
  if (look.number === null) return <Emblem look={look} x={0} y={0} size={62} />;
  const x = look.number.length > 1 ? -18 : -23;
  return (
    <>
      <Lettering text={look.number} x={x} y={-19} size={43} room={42} />
      <Emblem look={look} x={12} y={14} size={49} />
    </>
  );
}

/** Insignia over a name. A small piece drops the name and enlarges the rest. */
export function CaptionedFace({ look }: FaceProps): JSX.Element {
  return (
    <>
      <g class="piece-badge">
        <Emblem look={look} x={0} y={-9} size={51} />
      </g>
      <Lettering class="piece-caption" text={look.caption} x={0} y={28} size={14} room={62} />
    </>
  );
}

/** Chinese characters alone, or a number and an emblem over an English name. */
export function NamedFace({ look, tile }: FaceProps): JSX.Element {
  if (look.characters !== null) {
    return <Characters look={look} x={0} y={0} size={tile.height * 0.7} room={tile.width - 16} />;
  }
  const size = tile.height * 0.48;
  const y = -tile.height * 0.16;
  const apart = look.number === null ? 0 : size * 0.56;
  return (
    <>
      <g class="piece-badge">
        {look.number !== null && (
          <Lettering text={look.number} x={-apart} y={y} size={size * 1.15} room={size} />
        )}
        <Emblem look={look} x={apart} y={y} size={size} />
      </g>
      <Lettering
        class="piece-caption"
        text={look.caption}
        x={0}
        y={tile.height * 0.28}
        size={19}
        room={tile.width - 24}
      />
    </>
  );
}
