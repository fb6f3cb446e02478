// The last move, the selection and the legal squares.
import type { JSX } from 'preact';
import type { Square } from '../api/types';
import { between, boxAround, distance, type Layout } from './layout';
import type { Mark, Move } from './types';

export interface MarksProps {
  layout: Layout;
  lastMove: Move | null;
  selected: Square | null;
  /** The square under a dragged piece. */
  hovered: Square | null;
  targets: readonly Square[];
  occupied: ReadonlyMap<Square, unknown>;
  marks: ReadonlyMap<Square, Mark>;
  arrows: readonly Move[];
}

const HALO = 13;
const RING = 5;
const DOT_RADIUS = 14;
const ARROW_CLEARANCE = 30;
const ARROW_HEAD = 'M20 0L-10-19V19z';

function Halo(props: { layout: Layout; square: Square; kind: string; by?: number }): JSX.Element {
  const { layout, square, kind, by = HALO } = props;
  const size = { width: layout.tile.width + by, height: layout.tile.height + by + 2 };
  return <rect class={`mark-${kind}`} {...boxAround(layout.spot(square), size)} rx={9} />;
}

/** A dark casing keeps a ring visible on a piece of its own colour. */
function Ring(props: { layout: Layout; square: Square; kind: Mark | 'chosen' }): JSX.Element {
  return (
    <>
      {props.kind !== 'danger' && <Halo {...props} kind="casing" by={RING} />}
      <Halo {...props} by={RING} />
    </>
  );
}

export function pathOf({ from, to, route = [] }: Move): Square[] {
  return [from, ...route, to];
}

export function Arrow({ layout, move }: { layout: Layout; move: Move }): JSX.Element | null {
  const spots = pathOf(move).map(layout.spot);
  const [first, second, before, last] = [spots[0], spots[1], spots.at(-2), spots.at(-1)];
  if (!first || !second || !before || !last) return null;
  const tail = between(first, second, ARROW_CLEARANCE / distance(first, second));
  const tip = between(last, before, ARROW_CLEARANCE / distance(last, before));
  const points = [tail, ...spots.slice(1, -1), tip].map(({ x, y }) => `${x},${y}`);
  const degrees = (Math.atan2(last.y - before.y, last.x - before.x) * 180) / Math.PI;
  return (
    <g class="mark-arrow">
      <polyline points={points.join(' ')} />
      <path d={ARROW_HEAD} transform={`translate(${tip.x} ${tip.y}) rotate(${degrees})`} />
    </g>
  );
}

export function MarksUnder(props: MarksProps): JSX.Element {
  const { layout, lastMove, hovered, occupied } = props;
  const ends = lastMove ? [...new Set([lastMove.from, lastMove.to])] : [];
  const trail = lastMove?.route?.length ? pathOf(lastMove).map(layout.spot) : [];
  return (
    <g>
      <polyline class="mark-trail" points={trail.map(({ x, y }) => `${x},${y}`).join(' ')} />
      {ends.map((square) =>
        occupied.has(square) ? (
          <Halo key={square} layout={layout} square={square} kind="last-piece" />
        ) : (
          <Halo key={square} layout={layout} square={square} kind="last-empty" by={0} />
        ),
      )}

      {hovered !== null && <Halo layout={layout} square={hovered} kind="hovered" />}
    </g>
  );
}

export function MarksOver(props: MarksProps): JSX.Element {
  const { layout, selected, targets, occupied, marks, arrows } = props;
  const all = new Map([...targets.map((square) => [square, 'target'] as const), ...marks]);
  return (
    <g>
      {selected !== null && <Ring layout={layout} square={selected} kind="chosen" />}
      {[...all].map(([square, mark]) => {
        const { x, y } = layout.spot(square);
        return mark === 'target' && !occupied.has(square) ? (
          <circle key={square} class="mark-dot" cx={x} cy={y} r={DOT_RADIUS} />
        ) : (
          <Ring key={square} layout={layout} square={square} kind={mark} />
        );
      })}
      {arrows.map((move) => (
        <Arrow key={`${move.from}-${move.to}`} layout={layout} move={move} />
      ))}
    </g>
  );
}
