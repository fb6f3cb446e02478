// Open country seen from above, with a faint grid over it.
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Spot } from '../../board/layout';
import { disc } from '../emblems/drawing';
import type { GroundProps } from '../skins/skin';
import { Features, scatter } from './features';
import { Railways } from './Railways';
import { gridPath, loopsOf, noise, roundedPath } from './regions';

const PATCH_TONES = ['lush', 'dry', 'bare'] as const;
const PATCH_SHARE = 0.5;
const TUFTS = [11, 12, 13];
const STONE_SHARE = 0.16;
const BUSH_SHARE = 0.2;

function Patches({ cells, id }: { cells: readonly Spot[]; id: string }): JSX.Element {
  return (
    <>
      {PATCH_TONES.map((tone) => (
        <radialGradient key={tone} id={`${id}-${tone}`} class={`ground-${tone}`}>
          <stop offset="0" />
          <stop offset="1" stop-opacity="0" />
        </radialGradient>
      ))}
      {cells
        .filter(({ square }) => noise(square, 2) < PATCH_SHARE)
        .map((cell) => {
          const [x, y] = scatter(cell, 3, 50);
          const tone = PATCH_TONES[Math.floor(noise(cell.square, 4) ** 1.5 * PATCH_TONES.length)];
          const radius = Math.round(70 + 90 * noise(cell.square, 5));
          const fill = `url(#${id}-${tone ?? ''})`;
          return (
            <ellipse key={cell.square} cx={x} cy={y} rx={radius} ry={radius * 0.7} fill={fill} />
          );
        })}
    </>
  );
}

function Undergrowth({ cells }: { cells: readonly Spot[] }): JSX.Element {
  const some = (key: number, share: number): [number, number][] =>
    cells.filter(({ square }) => noise(square, key) < share).map((cell) => scatter(cell, key, 34));
  const tufts = TUFTS.flatMap((key) => some(key, 0.7));
  const bushes = (radius: number, shift: number): string =>
    some(7, BUSH_SHARE)
      .map(([x, y]) => [x + shift, y + shift] as const)
      .map(
        ([x, y]) =>
          disc(x, y, radius) + disc(x + 8, y + 3, radius - 1) + disc(x - 5, y + 6, radius - 2),
      )
      .join('');
  const stones = some(6, STONE_SHARE).map(([x, y]) => `M${x} ${y}l3-5l6 1l2 5zm13 3l2-3l3 1v3z`);
  return (
    <>
      <path
        class="ground-tuft"
        d={tufts.map(([x, y]) => `M${x} ${y}l-3-6m6 6v-9m3 9l3-6`).join('')}
      />
      <path class="ground-stone" d={stones.join('')} />
      <g class="ground-bushes">
        <path class="ground-tree" d={bushes(7, 0)} />
        <path class="ground-tree-light" d={bushes(4, -2)} />
      </g>
    </>
  );
}

export function FieldGround(props: GroundProps): JSX.Element {
  const { rules, layout } = props;
  const id = useId();
  const outline = roundedPath(loopsOf(layout.spots), layout.pitch, 0, 10);
  const open = layout.spots.filter(({ square }) => !rules.squares[square]?.solid);
  const solid = layout.spots.filter(({ square }) => rules.squares[square]?.solid);
  return (
    <g class="ground">
      <clipPath id={`${id}-edge`}>
        <path d={outline} />
      </clipPath>
      <path class="ground-field" d={outline} />
      <g clip-path={`url(#${id}-edge)`}>
        <Patches cells={layout.spots} id={id} />
      </g>
      <Undergrowth cells={open} />
      <path class="ground-grid" d={roundedPath(loopsOf(solid), layout.pitch, 0, 1)} />
      <Features {...props} />
      <path class="ground-grid" d={gridPath(open, layout.pitch)} />
      <Railways {...props} />
      <path class="ground-rim" d={outline} />
    </g>
  );
}
