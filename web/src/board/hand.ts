// Picking a piece up and putting it down, whether by taps, by keys or by a drag.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Square } from '../api/types';
import type { Layout } from './layout';
import type { Carried } from './Pieces';
import type { BoardPiece, Point } from './types';

export interface HandProps {
  pieces: readonly BoardPiece[];
  /** The pieces that can be picked up, by square, and where each may go. */
  dests?: ReadonlyMap<Square, readonly Square[]>;
  /** Leave it out and the board keeps its own selection. */
  selected?: Square | null;
  onSelect?: (square: Square | null) => void;
  onMove?: (from: Square, to: Square) => void;
  /** The player tried a square that is not among the piece's destinations. */
  onRefused?: (from: Square, to: Square) => void;
  /** A tap that is neither a move nor an attempt at one. It may also have changed the selection. */
  onTap?: (square: Square) => void;
  /** A piece was dragged off the board, to this point of the browser's window. */
  onDropOutside?: (from: Square, at: Point) => void;
}

export interface Hand {
  selected: Square | null;
  targets: readonly Square[];
  hovered: Square | null;
  carried: Carried | null;
  canMove: (square: Square) => boolean;
  tap: (square: Square | null) => void;
  grab: (square: Square | null) => boolean;
  drag: (at: Point, over: Square | null) => void;
  drop: (square: Square | null, at: Point | null) => void;
}

/** How long a dropped piece waits on its new square for the move to be confirmed. */
const SETTLE_MS = 900;

type Carrying = Carried & { id: number; over: Square | null };

export function useHand(props: HandProps, layout: Layout): Hand {
  const { pieces, dests } = props;
  const [own, setOwn] = useState<Square | null>(null);
  const [carrying, setCarrying] = useState<Carrying | null>(null);
  const grabbed = useRef<BoardPiece | undefined>(undefined);

  const canMove = (square: Square): boolean => dests?.has(square) ?? false;
  const ownSelection = own !== null && canMove(own) ? own : null;
  const selected = props.selected === undefined ? ownSelection : props.selected;
  const targets = (selected === null ? undefined : dests?.get(selected)) ?? [];
  const stillThere = pieces.some(
    ({ id, square }) => id === carrying?.id && square === carrying.from,
  );

  useEffect(() => {
    if (!carrying || carrying.lifted) return undefined;
    const timer = setTimeout(() => setCarrying(null), stillThere ? SETTLE_MS : 0);
    return () => clearTimeout(timer);
  }, [carrying, stillThere]);

  function select(square: Square | null): void {
    setOwn(square);
    props.onSelect?.(square);
  }

  function attempt(from: Square, to: Square): boolean {
    const legal = dests?.get(from)?.includes(to) ?? false;
    select(null);
    (legal ? props.onMove : props.onRefused)?.(from, to);
    return legal;
  }

  function tap(square: Square | null): void {
    if (square === null) {
      select(null);
    } else if (
      selected !== null &&
      square !== selected &&
      (targets.includes(square) || !canMove(square))
    ) {
      attempt(selected, square);
    } else {
      select(square !== selected && canMove(square) ? square : null);
      props.onTap?.(square);
    }
  }

  function grab(square: Square | null): boolean {
    grabbed.current = pieces.find((piece) => piece.square === square && canMove(square));
    if (grabbed.current) select(square);
    return grabbed.current !== undefined;
  }

  function drag(at: Point, over: Square | null): void {
    const piece = grabbed.current;
    if (piece) setCarrying({ id: piece.id, from: piece.square, at, over, lifted: true });
  }

  function drop(square: Square | null, at: Point | null): void {
    const piece = grabbed.current;
    setCarrying(null);
    if (!piece || !at || square === piece.square) return;
    const { id, square: from } = piece;
    if (square === null) {
      select(null);
      props.onDropOutside?.(from, at);
    } else if (attempt(from, square)) {
      setCarrying({ id, from, at: layout.spot(square), over: null, lifted: false });
    }
  }

  const over = carrying?.over ?? null;
  return {
    selected,
    targets,
    hovered: over !== null && targets.includes(over) ? over : null,
    carried: stillThere ? carrying : null,
    ...{ canMove, tap, grab, drag, drop },
  };
}
