// A printed board: a grid, with each side's rows shaded and a line across the middle.
import type { JSX } from 'preact';
import type { GroundProps } from '../skins/skin';
import { Features } from './features';
import { Railways } from './Railways';
import { gridPath, loopsOf, roundedPath } from './regions';

export function PlainGround(props: GroundProps): JSX.Element {
  const { rules, layout } = props;
  const { spots, pitch } = layout;
  const outline = roundedPath(loopsOf(spots), pitch, 0, 10);
  const homes = spots.filter(({ square }) => rules.squares[square]?.home !== null);
  const halved = rules.seats.length === 2 && layout.rows % 2 === 0;
  return (
    <g class="ground">
      <path class="ground-baize" d={outline} />
      <path class="ground-home" d={roundedPath(loopsOf(homes), pitch, 0, 10)} />
      <Features {...props} />
      <path class="ground-ruling" d={gridPath(spots, pitch)} />
      {halved && <path class="ground-halfway" d={`M0 ${layout.height / 2}h${layout.width}`} />}
      <Railways {...props} />
      <path class="ground-rim" d={outline} />
    </g>
  );
}
