// Emblems are path data in a box of 100 by 100, painted in one ink on the piece's own colour.

export const EMBLEM_SIZE = 100;

/** The layers are painted in this order. */
export interface Drawing {
  /** Filled with ink. */
  solid?: string;
  /** Stroked with ink. */
  line?: string;
  /** Filled with the piece's colour. */
  hole?: string;
  /** Stroked thinly with the piece's colour. */
  cut?: string;
}

export type Drawings = Readonly<Record<string, Drawing>>;

export function disc(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 1 1`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0z`;
}

export function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

const STAR_POINTS = 5;
const STAR_WAIST = 0.44;

export function star(
  x: number,
  y: number,
  radius: number,
  points = STAR_POINTS,
  waist = STAR_WAIST,
): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const angle = (index * Math.PI) / points;
    const reach = index % 2 === 0 ? radius : radius * waist;
    const across = x + reach * Math.sin(angle);
    const down = y - reach * Math.cos(angle);
    return `${across.toFixed(1)} ${down.toFixed(1)}`;
  });
  return `M${corners.join('L')}z`;
}

/** A stripe that points up, with its tip at `top`. */
export function chevron(top: number): string {
  return `M50 ${top}l38 24v17l-38-24l-38 24v-17z`;
}
