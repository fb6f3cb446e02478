// The pieces on a board, and how they travel.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Square } from '../api/types';
import { hintFor, type Hint } from '../art/knowledge';
import type { Naming } from '../art/naming';
import { PieceArt } from '../art/PieceArt';
import { between, distance, type Layout } from './layout';
import { pathOf } from './Marks';
import type { BoardPiece, BoardRules, Move, Point } from './types';

/** A piece in the player's hand, or just let go. */
export interface Carried {
  from: Square;
  at: Point;
  lifted: boolean;
}

interface PiecesProps {
  rules: BoardRules;
  naming: Naming;
  layout: Layout;
  pieces: readonly BoardPiece[];
  lastMove: Move | null;
  clash: Move | null;
  carried: Carried | null;
}

const STEP_MS = 150;
const MS_PER_UNIT = 0.3;
const LONGEST_MS = 700;
const MOST_FALLEN = 2;
/** How far into its last step an attacker stands in a fight: touching, with both ranks in view. */
const CLASH_SHARE = 0.16;

function translation({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}

function travel(element: Element, points: readonly Point[]): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  let length = 0;
  const reached = points.map(
    (point, index) => (length += distance(points[index - 1] ?? point, point)),
  );
  if (length === 0) return;
  const frames = points.map((point, index) => ({
    transform: translation(point),
    offset: (reached[index] ?? 0) / length,
  }));
  const duration = Math.min(LONGEST_MS, STEP_MS + length * MS_PER_UNIT);
  element.animate(frames, { duration, easing: 'ease-in-out' });
}

interface PieceProps extends Pick<PiecesProps, 'rules' | 'naming' | 'layout'> {
  piece: BoardPiece;
  hint: Hint | null;
  at: Point;
  /** The move that may have brought it here. */
  move: Move | null;
  carried: Carried | null;
}

function Piece({ rules, naming, layout, piece, hint, at, move, carried }: PieceProps): JSX.Element {
  const element = useRef<SVGGElement>(null);
  const drawn = useRef({ at, layout });

  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = { at, layout };
    if (!element.current || carried || before.layout !== layout) return;
    if (distance(before.at, at) === 0) return;
    const setOut = move !== null && distance(before.at, layout.spot(move.from)) === 0;
    const route = setOut ? (move.route ?? []).map(layout.spot) : [];
    travel(element.current, [before.at, ...route, at]);
  });

  const { side, rank, guess, moved, exposed, faceDown, change } = piece;
  const art = useMemo(
    () => (
      <PieceArt
        rules={rules}
        naming={naming}
        tile={layout.tile}
        piece={{ side, rank, guess, moved, exposed, faceDown, change }}
        hint={hint}
      />
    ),
    [rules, naming, layout, hint, side, rank, guess, moved, exposed, faceDown, change],
  );
  return (
    <g ref={element} class="board-piece" style={{ transform: translation(at) }}>
      <g class={carried?.lifted ? 'lifted' : undefined}>{art}</g>
    </g>
  );
}

function hintsOf(rules: BoardRules, pieces: readonly BoardPiece[]): Map<number, Hint | null> {
  const unknown = pieces.filter(({ rank, couldBe }) => rank === null && couldBe?.length);
  return new Map(
    unknown.map(({ id, side, couldBe = [] }) => {
      // A ship is compared with other ships, or every piece at sea would be news.
      const peers = unknown.filter(
        (other) => other.side === side && other.couldBe?.some((rank) => couldBe.includes(rank)),
      );
      const pool = new Set(peers.flatMap((peer) => peer.couldBe ?? []));
      return [id, hintFor(rules.ranks, couldBe, pool)];
    }),
  );
}

/** The one or two pieces that a fight has just removed, as blank tiles that fade. */
function useFallen(pieces: readonly BoardPiece[]): [BoardPiece[], () => void] {
  const previous = useRef(pieces);
  const [fallen, setFallen] = useState<BoardPiece[]>([]);
  useLayoutEffect(() => {
    const present = new Set(pieces.map(({ id }) => id));
    const gone = previous.current.filter(({ id }) => !present.has(id));
    previous.current = pieces;
    if (gone.length > 0 && gone.length <= MOST_FALLEN) setFallen(gone);
  }, [pieces]);
  return [fallen, () => setFallen([])];
}

export function Pieces(props: PiecesProps): JSX.Element {
  const { rules, naming, layout, pieces, lastMove, clash, carried } = props;
  const hints = useMemo(() => hintsOf(rules, pieces), [rules, pieces]);
  const [fallen, forgetFallen] = useFallen(pieces);

  function placeOf({ square }: BoardPiece): Point {
    if (clash?.from === square) {
      const lastStep = layout.spot(pathOf(clash).at(-2) ?? square);
      return between(lastStep, layout.spot(clash.to), CLASH_SHARE);
    }
    return carried?.from === square ? carried.at : layout.spot(square);
  }

  // Later pieces are drawn over earlier ones.
  const active = carried?.from ?? clash?.from ?? lastMove?.to;
  const ordered = [...pieces].sort(
    (a, b) => Number(a.square === active) - Number(b.square === active),
  );
  return (
    <>
      <g>
        {fallen.map(({ id, side, square }) => (
          <g
            key={id}
            class="board-fallen"
            style={{ transform: translation(layout.spot(square)) }}
            onAnimationEnd={forgetFallen}
          >
            <PieceArt
              rules={rules}
              naming={naming}
              tile={layout.tile}
              piece={{ side, rank: null }}
            />
          </g>
        ))}
      </g>
      <g>
        {ordered.map((piece) => (
          <Piece
            key={piece.id}
            {...{ rules, naming, layout, piece }}
            hint={hints.get(piece.id) ?? null}
            at={placeOf(piece)}
            move={clash ?? lastMove}
            carried={carried?.from === piece.square && clash === null ? carried : null}
          />
        ))}
      </g>
    </>
  );
}
