// What stands on the cells of a board: water, woods, rocks, stockades and the odd tent.
import type { JSX } from 'preact';
import { between, boundsOf, distance, type Layout, type Spot } from '../../board/layout';
import { ordinaryGroundOf } from '../../board/terrain';
import type { Point } from '../../board/types';
import { disc } from '../emblems/drawing';
import type { GroundProps } from '../skins/skin';
import { cornersOf, loopsOf, noise, roundedPath, shorePath } from './regions';
import './ground.css';

interface FeatureProps {
  cells: readonly Spot[];
  layout: Layout;
}

const WATER = /lake|water|sea|river|pond|moat|anchorage/;
const WOODS = /forest|wood|tree|jungle/;
const WALLS = /stockade|wall|fort|tower|castle/;

export function isWater(terrain: string): boolean {
  return WATER.test(terrain);
}

/** A point of the cell, within `spread` units of its centre. */
export function scatter(cell: Spot, key: number, spread: number): [number, number] {
  const offset = (axis: number): number => (2 * noise(cell.square, key, axis) - 1) * spread;
  return [Math.round(cell.x + offset(0)), Math.round(cell.y + offset(1))];
}

export function ripple(x: number, y: number): string {
  return `M${x - 15} ${y}q5-5 10 0t10 0t10 0`;
}

type Crown = readonly [dx: number, dy: number, radius: number];

const COPSE: readonly Crown[] = [
  [9, -3, 9],
  [-4, 9, 8],
  [-3, -3, 11],
];
const WOOD: readonly Crown[] = [
  [-18, -17, 22],
  [19, -11, 22],
  [-4, 19, 22],
];
const WOODED_CORNER_SHARE = 0.5;
const BROAD_LAKE_CELLS = 4;

function Trees({
  points,
  crowns,
}: {
  points: readonly Point[];
  crowns: readonly Crown[];
}): JSX.Element {
  const discs = (size: number, shift: number): string =>
    points
      .flatMap(({ x, y }) =>
        crowns.map(([dx, dy, r]) => disc(x + dx + shift * r, y + dy + shift * r, size * r)),
      )
      .join('');
  return (
    <>
      <path class="ground-shade" d={discs(1, 0.25)} />
      <path class="ground-tree" d={discs(1, 0)} />
      <path class="ground-tree-light" d={discs(0.6, -0.2)} />
    </>
  );
}

function Lakes({ cells, layout: { pitch } }: FeatureProps): JSX.Element {
  const loops = loopsOf(cells);
  const around = (cell: Spot): Spot[] =>
    cells.filter((other) => distance(cell, other) < 1.5 * pitch.width);
  const broad = cells.every((cell) => around(cell).length >= BROAD_LAKE_CELLS);
  const shore = (inset: number): string => shorePath(loops, pitch, inset, broad ? 1 : 0.55);
  const ripples = cells.map((cell) => {
    // Ripples keep to the middle of the water, away from the shore.
    const middle = boundsOf(around(cell), { width: 0, height: 0 });
    const centre = { x: middle.x + middle.width / 2, y: middle.y + middle.height / 2 };
    return ripple(...scatter({ ...cell, ...between(cell, centre, 0.45) }, 1, 10));
  });
  const copses = cornersOf(loops, pitch, 18).filter(
    ({ x, y }) => noise(x, y) < WOODED_CORNER_SHARE,
  );
  return (
    <>
      <path class="ground-shore" d={shore(broad ? -4 : 0)} />
      <path class="ground-shallows" d={shore(broad ? 2 : 6)} />
      {(broad ? [9, 18, 30] : [12, 20]).map((inset) => (
        <path key={inset} class="ground-deep" d={shore(inset)} />
      ))}
      <path class="ground-ripple" d={ripples.join('')} />
      {broad && <Trees points={copses} crowns={COPSE} />}
    </>
  );
}

function Rocks({ cells }: FeatureProps): JSX.Element {
  const each = (shape: string): string => cells.map(({ x, y }) => `M${x} ${y}${shape}`).join('');
  return (
    <>
      <path class="ground-rock" d={each('m-44 36l14-40l12 6l16-38l22 30l10-4l14 46z')} />
      <path class="ground-shade" d={each('m-2-36l22 30l10-4l14 46h-36l-12-36z')} />
    </>
  );
}

function Stockades({ cells, layout }: FeatureProps): JSX.Element {
  const fence = roundedPath(loopsOf(cells), layout.pitch, 12, 8);
  const each = (shape: string): string => cells.map(({ x, y }) => `M${x} ${y}${shape}`).join('');
  return (
    <>
      <path class="ground-yard" d={fence} />
      <path class="ground-stakes" d={fence} />
      <path class="ground-roof" d={each('m-19-19h38v38h-38z')} />
      <path class="ground-shade" d={each('l19-19v38h-38z')} />
    </>
  );
}

function Camps({ cells, layout }: FeatureProps): JSX.Element {
  const tents = cells.map(({ x, y }) => `M${x} ${y - 13}l17 26h-12l-5-11l-5 11h-12z`);
  return (
    <>
      <path class="ground-camp" d={roundedPath(loopsOf(cells), layout.pitch, 3, 16)} />
      <path class="ground-shade" d={tents.join('')} />
    </>
  );
}

const HUES = 360;

/** Ground that we have no picture for gets a colour made from its name, and the name itself. */
function Unknown({ cells, layout, name }: FeatureProps & { name: string }): JSX.Element {
  const hue = Math.round(HUES * noise(...Array.from(name, (letter) => letter.charCodeAt(0))));
  return (
    <>
      <path
        class="ground-unknown"
        fill={`hsl(${hue} 45% 50%)`}
        d={roundedPath(loopsOf(cells), layout.pitch, 3, 14)}
      />
      {cells.map(({ square, x, y }) => (
        <text key={square} class="ground-name" x={x} y={y + 38}>
          {name.slice(0, 9)}
        </text>
      ))}
    </>
  );
}

function Feature(props: FeatureProps & { name: string; solid: boolean }): JSX.Element {
  const { name, solid } = props;
  if (isWater(name)) return <Lakes {...props} />;
  if (WOODS.test(name)) return <Trees points={props.cells} crowns={WOOD} />;
  if (solid) return WALLS.test(name) ? <Stockades {...props} /> : <Rocks {...props} />;
  return name === 'camp' ? <Camps {...props} /> : <Unknown {...props} />;
}

/** Everything on a board of cells but its ordinary ground. */
export function Features({ rules, layout, terrain }: GroundProps): JSX.Element {
  const ordinary = ordinaryGroundOf(rules, terrain);
  const names = [...new Set(terrain)].filter((name) => name !== ordinary);
  return (
    <>
      {names.map((name) => {
        const cells = layout.spots.filter(({ square }) => terrain[square] === name);
        const solid = cells.some(({ square }) => rules.squares[square]?.solid);
        return <Feature key={name} name={name} solid={solid} cells={cells} layout={layout} />;
      })}
    </>
  );
}
