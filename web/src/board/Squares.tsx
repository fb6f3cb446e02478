// An invisible grid over the picture, for the keyboard, screen readers, tooltips and touch.
import type { CSSProperties, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Square } from '../api/types';
import { t } from '../text';
import { announce, repeatNews } from '../ui/announce';
import type { Stops } from './access';
import type { Frame } from './frame';
import { isArrow, neighbour, nextAmong } from './keys';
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
  /** A zoomed board is brought into view by `onReach`, not by scrolling. */
  zoomed: boolean;
  /** The id of the element that names the keys. */
  keysId: string;
  selected: Square | null;
  /** The squares that the letter keys go round. */
  stops: Stops;
  stateOf: (square: Square) => SquareState;
  onActivate: (square: Square) => void;
  onHold: (square: Square) => void;
  onCancel: () => void;
  onHelp: () => void;
  onReach: (square: Square) => void;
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
  const { rules, frame, selected, stops, stateOf } = props;
  const grid = useRef<HTMLDivElement>(null);
  const [visited, setVisited] = useState<Square | null>(null);
  const cursor =
    frame.spots.find(({ square }) => square === visited) ??
    frame.spots.find(({ square }) => stops.choices.includes(square)) ??
    frame.spots[0];

  function jump(spot: Spot | undefined): void {
    if (!spot) {
      announce(t('spoken.nothingToChoose'));
      return;
    }
    const name = rules.squares[spot.square]?.name ?? '';
    const cell = grid.current?.querySelector<HTMLElement>(`[data-square="${name}"]`);
    cell?.focus({ preventScroll: props.zoomed });
    props.onReach(spot.square);
  }

  function actionOf({ key, shiftKey }: KeyboardEvent, spot: Spot): (() => void) | undefined {
    const next = neighbour(frame.spots, spot, key);
    if (next) return () => jump(next);
    // At the edge an arrow does nothing, rather than step through the moves.
    if (isArrow(key)) return () => undefined;
    const tour = (squares: readonly Square[]) => () =>
      jump(nextAmong(frame.spots, spot, squares, shiftKey));
    return {
      enter: () => props.onActivate(spot.square),
      ' ': () => props.onActivate(spot.square),
      escape: selected === null ? undefined : props.onCancel,
      g: () => props.onHold(spot.square),
      n: tour(stops.choices),
      e: tour(stops.others),
      l: tour(stops.latest),
      r: repeatNews,
      '?': props.onHelp,
    }[key.toLowerCase()];
  }

  function handleKey(event: KeyboardEvent, spot: Spot): void {
    const action =
      event.ctrlKey || event.metaKey || event.altKey ? undefined : actionOf(event, spot);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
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
    <div
      ref={grid}
      class="board-layer"
      role="grid"
      aria-label={props.label}
      aria-describedby={props.keysId}
    >
      {rowsOf(frame.spots).map((row) => (
        <div key={row[0]?.row} role="row">
          {row.map(cell)}
        </div>
      ))}
    </div>
  );
}
