// The board knows no rules: it is told which piece may go where, and reports what the player does.
import type { JSX, RefObject } from 'preact';
import { useContext, useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Seat, Square } from '../api/types';
import { useNaming } from '../art/naming';
import { CAPTION_WIDTH } from '../art/PieceArt';
import { t } from '../text';
import { capitalised } from '../text/letters';
import { announce } from '../ui/announce';
import { stopsOf, useHandAnnouncements } from './access';
import { describePiece, sentences } from './describe';
import { useFrame, type Frame } from './frame';
import { useGestures } from './gestures';
import { GroundLayer } from './GroundLayer';
import { useHand, type HandProps } from './hand';
import { KeysDialog } from './KeysDialog';
import { boxAround, contains, viewBoxOf } from './layout';
import { MarksOver, MarksUnder, type MarksProps } from './Marks';
import { OverlayContext } from './overlay';
import { Pieces } from './Pieces';
import { Squares, type SquareState } from './Squares';
import { ordinaryGroundOf, terrainName } from './terrain';
import type { BoardPiece, BoardRules, Mark, Move, Point } from './types';
import { NO_ZOOM, useZoom } from './zoom';
import { ZoomButtons } from './ZoomButtons';
import './board.css';

export interface BoardProps extends HandProps {
  rules: BoardRules;
  pieces: readonly BoardPiece[];
  /** The seat whose edge is nearest the viewer. */
  bottom?: Seat;
  /** The side whose pieces are the player's own. */
  ownSide?: Seat | null;
  /** By square, where it differs from the rules'. */
  terrain?: readonly string[];
  /** A piece that has just left `from` travels along its route. */
  lastMove?: Move | null;
  /** The piece on `from` advances and stands against the one on `to`, while a fight is shown. */
  clash?: Move | null;
  marks?: ReadonlyMap<Square, Mark>;
  arrows?: readonly Move[];
  /** Shows only the part of the board that holds these squares. */
  region?: readonly Square[];
  coordinates?: boolean;
  /** Leaves the legal squares unmarked, for when nearly all are. */
  quiet?: boolean;
  /** A picture that takes no input. */
  still?: boolean;
  label?: string;
  /** A right click, a long press or the G key. */
  onHold?: (square: Square) => void;
}

/** A board whose squares are narrower than this, in pixels, can be zoomed. */
const COMFORTABLE_PITCH = 30;
const FEWEST_ZOOMED_COLUMNS = 11;

function useWidth(element: RefObject<HTMLElement>): number {
  const [width, setWidth] = useState(Infinity);
  useLayoutEffect(() => {
    const target = element.current;
    if (!target) return undefined;
    const observer = new ResizeObserver(() => setWidth(target.clientWidth));
    observer.observe(target);
    setWidth(target.clientWidth);
    return () => observer.disconnect();
  }, [element]);
  return width;
}

/** A point of the browser's window, as a share of an element. */
function shareOf(element: Element | null, { x, y }: Point): Point {
  const box = element?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
  return { x: (x - box.x) / box.width, y: (y - box.y) / box.height };
}

function shareOfSquare({ layout, view }: Frame, square: Square): Point {
  const { x, y } = layout.spot(square);
  return { x: (x - view.x) / view.width, y: (y - view.y) / view.height };
}

export function Board(props: BoardProps): JSX.Element {
  const { rules, pieces, lastMove = null, clash = null, still = false, onHold } = props;
  const { coordinates = !still, label = t('board.label') } = props;
  const frame = useFrame(rules, { bottom: props.bottom, region: props.region, coordinates });
  const { layout, view } = frame;
  const terrain = props.terrain ?? rules.squares.map((square) => square.terrain);
  const ordinary = ordinaryGroundOf(rules, terrain);
  const occupied = new Map(pieces.map((piece) => [piece.square, piece]));
  const naming = useNaming(rules);
  const hand = useHand(props, layout);
  const keysId = useId();
  const [showsKeys, setShowsKeys] = useState(false);
  useHandAnnouncements(props, hand, naming);
  const overlay = useContext(OverlayContext);

  const pane = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const pixels = useWidth(pane) / view.width;
  const large = frame.ground.width / layout.pitch.width >= FEWEST_ZOOMED_COLUMNS;
  const zoomable = !still && large && pixels * layout.pitch.width < COMFORTABLE_PITCH;
  const [chosenZoom, zoomer] = useZoom();
  const zoom = zoomable ? chosenZoom : NO_ZOOM;

  const news = (clash ?? lastMove)?.to;
  useEffect(() => {
    if (news !== undefined) zoomer.reveal(shareOfSquare(frame, news));
  }, [news, frame, zoomer]);

  function pointAt(client: Point): Point {
    const { x, y } = shareOf(stage.current, client);
    return { x: view.x + x * view.width, y: view.y + y * view.height };
  }

  function squareAt(client: Point): Square | null {
    const point = pointAt(client);
    const spot = frame.spots.find((each) => contains(boxAround(each, layout.pitch), point));
    return spot?.square ?? null;
  }

  function tap(square: Square | null): void {
    const idle = square !== null && hand.selected === null && !hand.canMove(square);
    if (!idle || props.marks?.has(square) || !overlay?.tap?.(square)) hand.tap(square);
  }

  const gestures = useGestures({
    tap: (at) => tap(squareAt(at)),
    hold(at) {
      const square = squareAt(at);
      if (square === null || !onHold || hand.canMove(square)) return false;
      onHold(square);
      return true;
    },
    grab: (at) => hand.grab(squareAt(at)),
    drag: (at) => hand.drag(pointAt(at), squareAt(at)),
    drop: (at) => hand.drop(at && squareAt(at), at),
    pan({ x, y }) {
      if (zoomable) zoomer.panBy({ x: x / pixels / view.width, y: y / pixels / view.height });
    },
    pinch(factor, about) {
      if (zoomable) zoomer.zoomBy(factor, shareOf(pane.current, about));
    },
  });

  function stateOf(square: Square): SquareState {
    const piece = occupied.get(square);
    const target = hand.targets.includes(square) || props.marks?.get(square) === 'target';
    const tooltip = sentences([
      piece && describePiece(piece, naming),
      terrain[square] !== ordinary && capitalised(terrainName(terrain[square] ?? '')),
    ]);
    const spoken = [rules.squares[square]?.name, tooltip || t('board.empty')];
    if (target) spoken.push(t('board.target'));
    else if (!props.quiet && props.dests?.get(square)?.length) spoken.push(t('board.movable'));
    if (square === lastMove?.to) spoken.push(t('board.lastMove'));
    const role = hand.canMove(square) ? 'movable' : target ? 'target' : null;
    return { tooltip, label: sentences(spoken), role };
  }

  const marks: MarksProps = {
    layout,
    lastMove,
    occupied,
    selected: hand.selected,
    hovered: hand.hovered,
    targets: props.quiet ? [] : hand.targets,
    marks: props.marks ?? new Map(),
    arrows: props.arrows ?? [],
  };
  const classes = [
    'board',
    zoomable && (zoom.scale > 1 ? 'zoomed' : 'zoomable'),
    pixels * zoom.scale * layout.tile.width < CAPTION_WIDTH && 'small-pieces',
  ];
  const transform = `translate(${100 * zoom.x}%, ${100 * zoom.y}%) scale(${zoom.scale})`;

  return (
    <div
      class={classes.filter(Boolean).join(' ')}
      style={{ '--aspect': view.width / view.height, '--scale': Math.min(pixels, 1) }}
    >
      <div
        ref={pane}
        class="board-pane"
        {...(still ? { role: 'img', 'aria-label': label } : gestures)}
      >
        <div ref={stage} class="board-layer board-stage" style={{ transform }}>
          <GroundLayer rules={rules} frame={frame} terrain={terrain} coordinates={coordinates} />
          <svg class="board-layer board-play" viewBox={viewBoxOf(view)} aria-hidden="true">
            <MarksUnder {...marks} />
            <Pieces
              {...{ rules, naming, layout, pieces, lastMove, clash }}
              carried={hand.carried}
            />
            <MarksOver {...marks} />
            {overlay?.draw(layout)}
          </svg>
          {!still && (
            <Squares
              {...{ rules, frame, label, keysId, stateOf }}
              zoomed={zoom.scale > 1}
              stops={stopsOf(props, hand)}
              selected={hand.selected}
              onActivate={tap}
              onHold={(square) => onHold?.(square)}
              onCancel={() => {
                hand.tap(null);
                announce(t('spoken.putDown'));
              }}
              onHelp={() => setShowsKeys(true)}
              onReach={(square) => zoomer.reveal(shareOfSquare(frame, square))}
            />
          )}
        </div>
      </div>
      {zoomable && <ZoomButtons layout={layout} zoom={zoom} zoomer={zoomer} />}
      {!still && (
        <p id={keysId} class="board-keys">
          {t('spoken.boardKeys')}
        </p>
      )}
      {showsKeys && <KeysDialog onClose={() => setShowsKeys(false)} />}
    </div>
  );
}
