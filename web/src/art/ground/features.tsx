// What stands on the cells of a board: water, woods, rocks, stockades and the odd tent.
import type { JSX } from 'preact';
import type { Layout, Spot } from '../../board/layout';
import { disc } from '../emblems/drawing';
import type { GroundProps } from '../skins/skin';
import { loopsOf, noise, roundedPath, shorePath } from './regions';
import './ground.css';

interface FeatureProps {
  cells: readonly Spot[];
  layout: Layout;
}

const WATER = /lake|water|sea|river|pond|moat|anchorage/;
const WOODS = /forest|wood|tree|jungle/;
const WALLS = /stockade|wall|fort|tower|castle/;
const ORDINARY = /^(field|post|plain|open|ground)$/;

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

function Lakes({ cells, layout }: FeatureProps): JSX.Element {
  const loops = loopsOf(cells);
  const ripples = cells.map((cell) => ripple(...scatter(cell, 1, 12)));
  return (
    <>
      <path class="ground-shore" d={shorePath(loops, layout.pitch, 1)} />
      <path class="ground-shallows" d={shorePath(loops, layout.pitch, 7)} />
      <path class="ground-deep" d={shorePath(loops, layout.pitch, 15)} />
      <path class="ground-deep" d={shorePath(loops, layout.pitch, 26)} />
      <path class="ground-ripple" d={ripples.join('')} />
    </>
  );
}

const TREE_SPOTS = [
  [-18, -17],
  [19, -11],
  [-4, 19],
] as const;

function Woods({ cells }: FeatureProps): JSX.Element {
  const crowns = (radius: number, shift: number): string =>
    cells
      .flatMap(({ x, y }) =>
        TREE_SPOTS.map(([dx, dy]) => disc(x + dx + shift, y + dy + shift, radius)),
      )
      .join('');
  return (
    <>
      <path class="ground-shade" d={crowns(22, 4)} />
      <path class="ground-tree" d={crowns(22, 0)} />
      <path class="ground-tree-light" d={crowns(13, -4)} />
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
  if (WOODS.test(name)) return <Woods {...props} />;
  if (solid) return WALLS.test(name) ? <Stockades {...props} /> : <Rocks {...props} />;
  return name === 'camp' ? <Camps {...props} /> : <Unknown {...props} />;
}

/** Everything on a board of cells but its ordinary ground. */
export function Features({ rules, layout, terrain }: GroundProps): JSX.Element {
  const names = [...new Set(terrain)].filter((name) => !ORDINARY.test(name));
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
