import type { JSX } from 'preact';
import type { Spot } from '../../board/layout';
import type { GroundProps } from '../skins/skin';

/** A diagonal stretch bends to meet the straight track that leads into it. */
function stretch(before: Spot | undefined, from: Spot, to: Spot): string {
  const diagonal = from.x !== to.x && from.y !== to.y;
  if (diagonal && before?.x === from.x) return `Q${from.x} ${to.y} ${to.x} ${to.y}`;
  if (diagonal && before?.y === from.y) return `Q${to.x} ${from.y} ${to.x} ${to.y}`;
  return `L${to.x} ${to.y}`;
}

export function Railways({ rules, layout }: GroundProps): JSX.Element | null {
  // Lines share track, which is drawn once so that its dashes stay even.
  const stretches = new Map<string, string>();
  for (const line of rules.rails.map((squares) => squares.map(layout.spot))) {
    line.forEach((to, index) => {
      const from = line[index - 1];
      if (!from) return;
      const key = [from.square, to.square].sort().join();
      stretches.set(key, `M${from.x} ${from.y}${stretch(line[index - 2], from, to)}`);
    });
  }
  if (stretches.size === 0) return null;
  const track = [...stretches.values()].join('');
  return (
    <>
      <path class="ground-rail" d={track} />
      <path class="ground-rail-dashes" d={track} />
    </>
  );
}
