// An invisible grid over the picture, for the keyboard, screen readers, tooltips and touch.
import type { CSSProperties, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Square } from '../api/types';
import type { Frame } from './frame';
import { boxAround, type Spot } from './layout';
import type { BoardRules } from './types';

export interface SquareState {
  tooltip: string;
  label: string;
  /** "movable" squares start a drag, and "target" squares end one. */
  role: 'movable' | 'target' | null;
}

interface SquaresProps {
  rules: BoardRules;
  frame: Frame;
  label: string;
  selected: Square | null;
  stateOf: (square: Square) => SquareState;
  onActivate: (square: Square) => void;
  onHold: (square: Square) => void;
  onCancel: () => void;
  onReach: (square: Square) => void;
}

const DIRECTIONS = new Map<string, readonly [number, number]>([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

/** A sideways step costs this many steps ahead, so the arrows keep to their line when they can. */
const SIDESTEP_COST = 100;

function neighbour(spots: readonly Spot[], from: Spot, key: string): Spot | undefined {
  const inRow = spots.filter(({ row }) => row === from.row).sort((a, b) => a.column - b.column);
  if (key === 'Home') return inRow[0];
  if (key === 'End') return inRow.at(-1);
  const [dx, dy] = DIRECTIONS.get(key) ?? [0, 0];
  const ahead = ({ column, row }: Spot): number =>
    (column - from.column) * dx + (row - from.row) * dy;
  const aside = ({ column, row }: Spot): number =>
    Math.abs((column - from.column) * dy + (row - from.row) * dx);
  const cost = (spot: Spot): number => ahead(spot) + SIDESTEP_COST * aside(spot);
  return spots.filter((spot) => ahead(spot) > 0).sort((a, b) => cost(a) - cost(b))[0];
}

function percent(share: number): string {
  return `${(100 * share).toFixed(3)}%`;
}

function placeOf(spot: Spot, { layout, view }: Frame): CSSProperties {
  const box = boxAround(spot, layout.pitch);
  return {
    left: percent((box.x - view.x) / view.width),
    top: percent((box.y - view.y) / view.height),
    width: percent(box.width / view.width),
    height: percent(box.height / view.height),
  };
}

function rowsOf(spots: readonly Spot[]): Spot[][] {
  const numbers = [...new Set(spots.map(({ row }) => row))].sort((a, b) => a - b);
  return numbers.map((number) =>
    spots.filter(({ row }) => row === number).sort((a, b) => a.column - b.column),
  );
}

export function Squares(props: SquaresProps): JSX.Element {
  const { rules, frame, selected, stateOf } = props;
  const grid = useRef<HTMLDivElement>(null);
  const [visited, setVisited] = useState<Square | null>(null);
  const cursor =
    frame.spots.find(({ square }) => square === visited) ??
    frame.spots.find(({ square }) => stateOf(square).role === 'movable') ??
    frame.spots[0];

  function handleKey(event: KeyboardEvent, spot: Spot): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = neighbour(frame.spots, spot, event.key);
    if (next) {
      const name = rules.squares[next.square]?.name ?? '';
      const cell = grid.current?.querySelector<HTMLElement>(`[data-square="${name}"]`);
      cell?.focus({ preventScroll: true });
      props.onReach(next.square);
    } else if (event.key === 'Enter' || event.key === ' ') props.onActivate(spot.square);
    else if (event.key === 'g') props.onHold(spot.square);
    else if (event.key === 'Escape' && selected !== null) props.onCancel();
    else if (!DIRECTIONS.has(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function cell(spot: Spot): JSX.Element {
    const { square } = spot;
    const { tooltip, label, role } = stateOf(square);
    return (
      <div
        key={square}
        role="gridcell"
        class={role ? `board-square ${role}` : 'board-square'}
        data-square={rules.squares[square]?.name}
        style={placeOf(spot, frame)}
        tabIndex={spot === cursor ? 0 : -1}
        title={tooltip || undefined}
        aria-label={label}
        aria-selected={square === selected}
        onFocus={() => setVisited(square)}
        onKeyDown={(event) => handleKey(event, spot)}
        // A screen reader clicks with no pointer.
        onClick={(event) => {
          if (event.detail === 0) props.onActivate(square);
        }}
      />
    );
  }

  return (
    <div ref={grid} class="board-layer" role="grid" aria-label={props.label}>
      {rowsOf(frame.spots).map((row) => (
        <div key={row[0]?.row} role="row">
          {row.map(cell)}
        </div>
      ))}
    </div>
  );
}
