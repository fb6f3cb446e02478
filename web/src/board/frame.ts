// The part of a board that is shown, with its margins.
import { useMemo } from 'preact/hooks';
import type { Seat, Square } from '../api/types';
import { skinOf } from '../art/skins';
import { boundsOf, contains, layOut, type Layout, type Spot } from './layout';
import type { BoardRules, Box } from './types';

export interface Frame {
  layout: Layout;
  /** The squares in view. */
  spots: readonly Spot[];
  /** Their bounds. */
  ground: Box;
  /** The same with room for the coordinates. */
  view: Box;
  letterSize: number;
}

export interface FrameChoice {
  bottom?: Seat;
  region?: readonly Square[];
  coordinates?: boolean;
}

const RIM = 3;
const LETTER_SHARE = 0.023;
const LEAST_LETTER_SIZE = 20;
const MOST_LETTER_SIZE = 34;
const MARGIN_LETTERS = 1.4;

export function frameOf(rules: BoardRules, choice: FrameChoice): Frame {
  const { bottom = 0, region, coordinates = true } = choice;
  const layout = layOut(rules, skinOf(rules).metrics(rules), bottom);
  const ground = boundsOf(region?.length ? region.map(layout.spot) : layout.spots, layout.pitch);
  const letterSize = Math.min(
    MOST_LETTER_SIZE,
    Math.max(LEAST_LETTER_SIZE, ground.width * LETTER_SHARE),
  );
  const margin = coordinates ? letterSize * MARGIN_LETTERS : RIM;
  return {
    layout,
    spots: layout.spots.filter((spot) => contains(ground, spot)),
    ground,
    view: {
      x: ground.x - margin,
      y: ground.y - RIM,
      width: ground.width + margin + RIM,
      height: ground.height + margin + RIM,
    },
    letterSize,
  };
}

export function useFrame(rules: BoardRules, { bottom, region, coordinates }: FrameChoice): Frame {
  const squares = region?.join();
  return useMemo(
    () => frameOf(rules, { bottom, coordinates, region: squares?.split(',').map(Number) }),
    [rules, bottom, squares, coordinates],
  );
}

/** Width over height. */
export function boardAspect(rules: BoardRules, bottom: Seat = 0): number {
  const { view } = frameOf(rules, { bottom });
  return view.width / view.height;
}
