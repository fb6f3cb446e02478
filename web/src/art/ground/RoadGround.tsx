// A map of stations joined by roads and railways.
import type { JSX } from 'preact';
import type { Spot } from '../../board/layout';
import { ordinaryGroundOf } from '../../board/terrain';
import type { Point } from '../../board/types';
import { blockedFiles } from '../skins/metrics';
import type { GroundProps } from '../skins/skin';
import { isWater } from './features';
import { Railways } from './Railways';
import { loopsOf, roundedPath, shorePath } from './regions';
import { Station } from './Station';

function Mountain({ x, y }: Point): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path class="ground-mountain" d="M-74 27L-42-12l14 13L-2-31L24 0l15-15l35 42z" />
      <path
        class="ground-shade"
        d="M-2-31L24 0l6 27H4l-9-24zM-42-12l14 13l-6 26l-9-18zM39-15l35 42H46L37 6z"
      />
      <path class="ground-snow" d="M-2-31l12 14l-8-2l-5 6l-4-6l-7 3z" />
    </g>
  );
}

function mountainsOf({ rules, layout }: GroundProps): Point[] {
  if (layout.middleGap === 0) return [];
  return blockedFiles(rules).map((file) => {
    const spot = layout.spots.find(({ square }) => rules.squares[square]?.x === file);
    return { x: spot?.x ?? 0, y: layout.height / 2 };
  });
}

/** The paper covers every gap that lies between two stations, and each bend of a railway. */
function paperOf({ rules, layout }: GroundProps): string {
  if (layout.spots.length === layout.columns * layout.rows) {
    return `M10 0H${layout.width - 10}q10 0 10 10V${layout.height - 10}q0 10-10 10H10q-10 0-10-10V10q0-10 10-10z`;
  }
  const cells = new Map<string, Spot>();
  const cover = (column: number, row: number): void => {
    cells.set(`${column},${row}`, { square: 0, x: 0, y: 0, column, row });
  };
  for (const { column, row } of layout.spots) {
    const inRow = layout.spots.filter((spot) => spot.row === row).map((spot) => spot.column);
    const inColumn = layout.spots.filter((spot) => spot.column === column).map((spot) => spot.row);
    for (let across = column; across <= Math.max(...inRow); across++) cover(across, row);
    for (let down = row; down <= Math.max(...inColumn); down++) cover(column, down);
  }
  for (const link of rules.links) {
    const [a, b] = [layout.spot(link.a), layout.spot(link.b)];
    cover(a.column, b.row);
    cover(b.column, a.row);
  }
  return roundedPath(loopsOf([...cells.values()]), layout.pitch, 0, 16);
}

export function RoadGround(props: GroundProps): JSX.Element {
  const { rules, layout, terrain } = props;
  const wet = (square: number): boolean => isWater(terrain[square] ?? '');
  const sea = layout.spots.filter(({ square }) => wet(square) || terrain[square] === 'bridge');
  const roads = (afloat: boolean): string =>
    rules.links
      .filter(({ a, b, rail }) => !rail && wet(a) === afloat && wet(b) === afloat)
      .map(({ a, b }) => [layout.spot(a), layout.spot(b)] as const)
      .map(([a, b]) => `M${a.x} ${a.y}L${b.x} ${b.y}`)
      .join('');
  const paper = paperOf(props);
  const ordinary = ordinaryGroundOf(rules, terrain);
  return (
    <g class="ground">
      <path class="ground-paper" d={paper} />
      <path class="ground-shore" d={shorePath(loopsOf(sea), layout.pitch, -22)} />
      <path class="ground-sea" d={shorePath(loopsOf(sea), layout.pitch, -15)} />
      <path class="ground-lane" d={roads(true)} />
      <path class="ground-road" d={roads(false)} />
      <Railways {...props} />
      {mountainsOf(props).map((point) => (
        <Mountain key={point.x} {...point} />
      ))}
      {layout.spots.map((spot) => (
        <g key={spot.square} transform={`translate(${spot.x} ${spot.y})`}>
          <Station
            terrain={terrain[spot.square] ?? ''}
            ordinary={terrain[spot.square] === ordinary}
            info={rules.squares[spot.square]}
            layout={layout}
          />
        </g>
      ))}
      <path class="ground-paper-rim" d={paper} />
    </g>
  );
}
