import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { skinOf } from '../art/skins';
import type { Frame } from './frame';
import { viewBoxOf } from './layout';
import type { BoardRules } from './types';

interface GroundLayerProps {
  rules: BoardRules;
  frame: Frame;
  terrain: readonly string[];
  coordinates: boolean;
}

function Coordinates({ rules, frame }: GroundLayerProps): JSX.Element {
  const { layout, ground, letterSize } = frame;
  const below = new Map<number, string>();
  const beside = new Map<number, string>();
  for (const { square, x, y } of frame.spots) {
    const [, file = '', row = ''] = /^(\D*)(.*)$/.exec(rules.squares[square]?.name ?? '') ?? [];
    below.set(x, layout.sideways ? row : file);
    beside.set(y, layout.sideways ? file : row);
  }
  return (
    <g class="board-coordinates" style={{ '--letter-size': `${letterSize}px` }}>
      {[...below].map(([x, text]) => (
        <text key={x} x={x} y={ground.y + ground.height + letterSize * 0.75} dy="0.35em">
          {text}
        </text>
      ))}
      {[...beside].map(([y, text]) => (
        <text key={y} x={ground.x - letterSize * 0.78} y={y} dy="0.35em">
          {text}
        </text>
      ))}
    </g>
  );
}

const RIM_ROOM = 2;

/** Drawn once and kept in a layer of its own, as it is by far the largest part of a board. */
export function GroundLayer({ rules, frame, terrain, coordinates }: GroundLayerProps): JSX.Element {
  const id = useId();
  const names = terrain.join();
  return useMemo(() => {
    const { Ground } = skinOf(rules);
    const { x, y, width, height } = frame.ground;
    const props = { rules, frame, coordinates, terrain: names.split(',') };
    return (
      <svg class="board-layer board-ground" viewBox={viewBoxOf(frame.view)} aria-hidden="true">
        <clipPath id={id}>
          <rect
            x={x - RIM_ROOM}
            y={y - RIM_ROOM}
            width={width + 2 * RIM_ROOM}
            height={height + 2 * RIM_ROOM}
            rx={10}
          />
        </clipPath>
        <g clip-path={`url(#${id})`}>
          <Ground rules={rules} layout={frame.layout} terrain={props.terrain} />
        </g>
        {coordinates && <Coordinates {...props} />}
      </svg>
    );
  }, [rules, frame, names, coordinates, id]);
}
