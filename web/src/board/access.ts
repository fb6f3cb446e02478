// What the keyboard and a screen reader need to know of the board's state.
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Square } from '../api/types';
import type { Naming } from '../art/naming';
import { listOf, t } from '../text';
import { announce, forgetAnnouncements } from '../ui/announce';
import type { BoardProps } from './Board';
import { describePiece } from './describe';
import type { Hand } from './hand';

/** A longer list is quicker to go through with the N key. */
const MOST_TARGETS_NAMED = 8;

export type Stops = Record<'choices' | 'others' | 'latest', readonly Square[]>;

export function stopsOf(props: BoardProps, hand: Hand): Stops {
  const { pieces, ownSide = props.bottom, lastMove } = props;
  const marked = [...(props.marks ?? [])].filter(([, mark]) => mark === 'target');
  const targets = [...hand.targets, ...marked.map(([square]) => square)];
  const movers = [...(props.dests ?? [])].filter(([, dests]) => dests.length > 0);
  return {
    choices: targets.length > 0 ? targets : movers.map(([square]) => square),
    others: pieces
      .filter(({ side }) => side === null || side !== ownSide)
      .map(({ square }) => square),
    latest: lastMove ? [lastMove.to] : [],
  };
}

function targetsText({ rules }: BoardProps, targets: readonly Square[]): string {
  const names = [...new Set(targets)].map((square) => rules.squares[square]?.name ?? '');
  if (names.length === 0) return t('spoken.noTargets');
  if (names.length > MOST_TARGETS_NAMED) return t('spoken.manyTargets', { count: names.length });
  return t('spoken.targets', { squares: listOf(names, 'or') });
}

/** Says which piece has been picked up, and where it may go. */
export function useHandAnnouncements(props: BoardProps, hand: Hand, naming: Naming): void {
  const { quiet, still } = props;
  const held = props.pieces.find(({ square }) => square === hand.selected);
  const name = held && describePiece({ side: held.side, rank: held.rank }, naming);
  const text =
    name && !quiet
      ? `${t('spoken.selected', { piece: name })} ${targetsText(props, hand.targets)}`
      : '';
  useEffect(() => announce(text), [text]);
  useLayoutEffect(() => (still ? undefined : forgetAnnouncements), [still]);
}
