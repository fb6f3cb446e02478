// Zoom and pan. Points are shares of the board's window: (0, 0) is its top left, (1, 1) its bottom right.
import { useMemo, useState } from 'preact/hooks';
import type { Point } from './types';

export const MOST_ZOOM = 3;

/** The board is scaled about its top left corner, which is then put at (x, y). */
export interface Zoom extends Point {
  scale: number;
}

export interface ZoomControls {
  /** Multiplies the scale, keeping `about` where it is. */
  zoomBy: (factor: number, about: Point) => void;
  panBy: (shift: Point) => void;
  /** Brings a point of the board into the window, if it is not well inside it. */
  reveal: (point: Point) => void;
}

export const NO_ZOOM: Zoom = { scale: 1, x: 0, y: 0 };
const EDGE = 0.06;

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

function bounded({ scale, x, y }: Zoom): Zoom {
  return { scale, x: clamp(x, 1 - scale, 0), y: clamp(y, 1 - scale, 0) };
}

function scaled(zoom: Zoom, factor: number, about: Point): Zoom {
  const scale = clamp(zoom.scale * factor, 1, MOST_ZOOM);
  const growth = scale / zoom.scale;
  const x = about.x - (about.x - zoom.x) * growth;
  const y = about.y - (about.y - zoom.y) * growth;
  return bounded({ scale, x, y });
}

function revealing(zoom: Zoom, point: Point): Zoom {
  const { scale } = zoom;
  const places = [zoom.x + point.x * scale, zoom.y + point.y * scale];
  if (scale === 1 || places.every((place) => place > EDGE && place < 1 - EDGE)) return zoom;
  return bounded({ scale, x: 0.5 - point.x * scale, y: 0.5 - point.y * scale });
}

export function useZoom(): [Zoom, ZoomControls] {
  const [zoom, setZoom] = useState(NO_ZOOM);
  const controls = useMemo<ZoomControls>(
    () => ({
      zoomBy: (factor, about) => setZoom((old) => scaled(old, factor, about)),
      panBy: ({ x, y }) => setZoom((old) => bounded({ ...old, x: old.x + x, y: old.y + y })),
      reveal: (point) => setZoom((old) => revealing(old, point)),
    }),
    [],
  );
  return [zoom, controls];
}
