import { lookUp } from '../text';
import type { BoardRules } from './types';

export function terrainName(terrain: string): string {
  return lookUp(`terrain.${terrain}`) ?? terrain.replaceAll('-', ' ');
}

/** The commonest terrain with no effect of its own, which needs neither a picture nor a mention. */
export function ordinaryGroundOf(rules: BoardRules, terrain: readonly string[]): string {
  const counts = new Map<string, number>();
  rules.squares.forEach(({ solid, safe, locks }, square) => {
    const name = terrain[square] ?? '';
    if (!solid && !safe && !locks) counts.set(name, (counts.get(name) ?? 0) + 1);
  });
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? '';
}
