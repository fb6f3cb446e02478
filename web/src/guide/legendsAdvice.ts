// What the coach of a Legends skirmish says, from the learner's own view and nothing else.
import type { Choice, Rules, Snapshot } from '../api/types';
import { cardOf } from '../legends/cards/names';
import { LEARNER } from './tables';

/** In the order in which a learner meets them. */
export const LEGENDS_TOPICS = ['army', 'exchange', 'move', 'attack', 'power', 'hunt'] as const;

export interface Advice {
  topic: (typeof LEGENDS_TOPICS)[number];
  /** Told in place of the topic, for as long as it is the matter in hand. */
  aside?: 'question' | 'curse';
  suggestion?: Choice;
}

/** A square nearer to the enemy is worth this many points of strength. */
const NEARNESS_WEIGHT = 4;
/** The first curse is explained until each side has had a turn under it. */
const CURSE_NEWS_TURNS = 2;
const STEP = 'move';

/** A strong piece's step onto the enemy, or else toward it. It knows no hidden rank. */
function boldStep(rules: Rules, { view, choices }: Snapshot): Choice | undefined {
  const place = (square?: number | null): { x: number; y: number } =>
    rules.squares[square ?? -1] ?? { x: Infinity, y: Infinity };
  const enemies = view.pieces.filter(({ seat, square }) => seat !== LEARNER && square !== null);
  const gap = ({ to }: Choice): number =>
    Math.min(
      ...enemies.map(({ square }) =>
        Math.hypot(place(square).x - place(to).x, place(square).y - place(to).y),
      ),
    );
  function strength({ from }: Choice): number {
    const rank = view.pieces.find(({ square }) => square === from)?.rank ?? null;
    return rank === null ? 0 : cardOf(rules, rank).base;
  }
  const merit = (choice: Choice): number => strength(choice) - NEARNESS_WEIGHT * gap(choice);
  return choices.filter(({ kind }) => kind === STEP).sort((a, b) => merit(b) - merit(a))[0];
}

function topicOf({ view, events }: Snapshot): Advice['topic'] {
  if (view.state.phase === 'setup') return 'army';
  if (!events.some(({ kind }) => kind === 'turn')) return 'exchange';
  const own = events.filter(({ seat }) => seat === LEARNER);
  const moves = own.filter(({ kind }) => kind === 'move');
  const usedPower = own.some(
    ({ kind, detail }) => kind === 'use' || (kind === 'move' && detail !== 'step'),
  );
  if (moves.length === 0) return 'move';
  if (!moves.some(({ other }) => other !== undefined)) return 'attack';
  return usedPower ? 'hunt' : 'power';
}

function asideOf({ view: { legends }, events }: Snapshot): Advice['aside'] {
  const asked = legends?.prompt?.kind;
  if (asked && asked !== 'turn' && asked !== 'exchange') return 'question';
  const first = events.findIndex(({ kind }) => kind === 'curse');
  const turnsSince = events.slice(first).filter(({ kind }) => kind === 'turn').length;
  return first >= 0 && turnsSince <= CURSE_NEWS_TURNS ? 'curse' : undefined;
}

export function adviceFor(rules: Rules, live: Snapshot): Advice {
  const topic = topicOf(live);
  const aside = asideOf(live);
  if (live.view.legends?.prompt?.kind !== 'turn' || topic === 'hunt') return { topic, aside };
  const power = live.choices.find(({ kind, from }) => !kind.startsWith(STEP) && from !== undefined);
  const suggestion = (topic === 'power' ? power : undefined) ?? boldStep(rules, live);
  return { topic, aside, suggestion };
}
