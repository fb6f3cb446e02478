import './art.css';
import type { JSX } from 'preact';
import { disc, type Drawings, EMBLEM_SIZE } from '../emblems/drawing';
import { NATION_EMBLEMS, TERRAIN_SIGNS } from './lands';
import { RACE_EMBLEMS } from './races';

const EMBLEMS: Drawings = { ...RACE_EMBLEMS, ...NATION_EMBLEMS, ...TERRAIN_SIGNS };
/** For a race or nation of a club's own. */
const PLAIN_EMBLEM: Drawings[string] = { line: disc(50, 50, 34) };
const USUAL_SIZE = 16;

interface ShapeProps {
  /** A race, a nation or a terrain. */
  name: string;
  x: number;
  y: number;
  size: number;
}

/** Drawn around (x, y) in the current colour. Its holes take the colour in --paper. */
export function EmblemShape({ name, x, y, size }: ShapeProps): JSX.Element {
  const drawing = (Object.hasOwn(EMBLEMS, name) ? EMBLEMS[name] : undefined) ?? PLAIN_EMBLEM;
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / EMBLEM_SIZE})`;
  return (
    <g class="sigil" transform={transform}>
      {drawing.solid && <path d={drawing.solid} />}
      {drawing.hole && <path class="sigil-hole" d={drawing.hole} />}
      {drawing.line && <path class="sigil-line" d={drawing.line} />}
      {drawing.cut && <path class="sigil-cut" d={drawing.cut} />}
    </g>
  );
}

export function Emblem({ name, size = USUAL_SIZE }: { name: string; size?: number }): JSX.Element {
  const middle = EMBLEM_SIZE / 2;
  const viewBox = `0 0 ${EMBLEM_SIZE} ${EMBLEM_SIZE}`;
  return (
    <svg class="sigil-icon" viewBox={viewBox} width={size} height={size} aria-hidden="true">
      <EmblemShape name={name} x={middle} y={middle} size={EMBLEM_SIZE} />
    </svg>
  );
}

/** A terrain's sign on its own colour. */
export function TerrainSwatch({ terrain }: { terrain: string }): JSX.Element {
  return (
    <span class={`land-swatch land-${terrain}`}>
      <Emblem name={terrain} size={14} />
    </span>
  );
}
