// Turns pointer events into taps, long presses, drags, pans and pinches. Points are the browser's.
import type { DOMAttributes } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { between, distance } from './layout';
import type { Point } from './types';

export interface Gestures {
  tap: (at: Point) => void;
  hold?: (at: Point) => boolean;
  /** Whether there is something here to drag. If not, the gesture pans. */
  grab: (at: Point) => boolean;
  drag: (at: Point) => void;
  /** With null, the drag was called off. */
  drop: (at: Point | null) => void;
  pan?: (shift: Point) => void;
  pinch?: (factor: number, about: Point) => void;
}

type Handlers = Pick<
  DOMAttributes<HTMLElement>,
  'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel' | 'onContextMenu'
>;

interface Touch {
  stage: 'pressed' | 'dragging' | 'panning' | 'spent';
  start: Point;
  pointers: Map<number, Point>;
  timer?: number;
}

const SLOP_PIXELS = 6;
const HOLD_MS = 500;

function pointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

export function useGestures(gestures: Gestures): Handlers {
  const latest = useRef(gestures);
  latest.current = gestures;
  const touch = useRef<Touch | null>(null);
  useEffect(() => () => clearTimeout(touch.current?.timer), []);

  function begin(event: PointerEvent): Touch {
    const started: Touch = { stage: 'pressed', start: pointOf(event), pointers: new Map() };
    if (event.pointerType !== 'mouse') {
      started.timer = setTimeout(() => {
        if (started.stage === 'pressed' && latest.current.hold?.(started.start)) {
          started.stage = 'spent';
        }
      }, HOLD_MS);
    }
    return started;
  }

  function follow(current: Touch, before: Point, at: Point, other: Point | undefined): void {
    if (current.stage === 'pressed' && distance(current.start, at) > SLOP_PIXELS) {
      current.stage = gestures.grab(current.start) ? 'dragging' : 'panning';
    }
    if (current.stage === 'dragging') gestures.drag(at);
    if (current.stage !== 'panning') return;
    const share = other ? 0.5 : 1;
    gestures.pan?.({ x: (at.x - before.x) * share, y: (at.y - before.y) * share });
    if (other && distance(before, other) > 0) {
      gestures.pinch?.(distance(at, other) / distance(before, other), between(at, other, 0.5));
    }
  }

  function end(event: PointerEvent, at: Point | null): void {
    const current = touch.current;
    if (!current?.pointers.delete(event.pointerId) || current.pointers.size > 0) return;
    clearTimeout(current.timer);
    touch.current = null;
    if (current.stage === 'dragging') gestures.drop(at);
    if (current.stage === 'pressed' && at) gestures.tap(current.start);
  }

  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      if (event.isPrimary || !touch.current) touch.current = begin(event);
      const current = touch.current;
      current.pointers.set(event.pointerId, pointOf(event));
      event.currentTarget.setPointerCapture(event.pointerId);
      if (current.pointers.size === 1) return;
      if (current.stage === 'dragging') gestures.drop(null);
      current.stage = 'panning';
    },
    onPointerMove(event) {
      const current = touch.current;
      const before = current?.pointers.get(event.pointerId);
      if (!current || !before) return;
      current.pointers.set(event.pointerId, pointOf(event));
      const other = [...current.pointers].find(([id]) => id !== event.pointerId)?.[1];
      follow(current, before, pointOf(event), other);
    },
    onPointerUp: (event) => end(event, pointOf(event)),
    onPointerCancel: (event) => end(event, null),
    onContextMenu(event) {
      // During a touch this is the browser's own long press, which the timer already answers.
      if (touch.current || gestures.hold?.(pointOf(event))) event.preventDefault();
    },
  };
}
