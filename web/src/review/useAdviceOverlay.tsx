// What advice draws on a board: each hidden piece's likeliest rank, and moves as arrows.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PieceId, Rules } from '../api/types';
import { PieceIcon } from '../art/PieceIcon';
import { boxAround } from '../board/layout';
import type { Layout } from '../board/layout';
import { Arrow } from '../board/Marks';
import type { Overlay } from '../board/overlay';
import type { NamedMove } from './api';
import type { Guess } from './odds';
import { OddsDialog } from './OddsDialog';
import { percent, squareNamed } from './words';

/** As shares of a tile's height. */
const ICON_SHARE = 0.64;
const FIGURE_DROP = 0.42;
const NAME_RISE = 0.02;
const LONGEST_LARGE_NAME = 2;

export interface DrawnMove {
  move: NamedMove | null;
  kind: 'played' | 'better';
}

interface Drawing {
  rules: Rules;
  layout: Layout;
}

function Badge({ rules, layout, guess }: Drawing & { guess: Guess }): JSX.Element | null {
  const { square, side } = guess.piece;
  const [best] = guess.candidates;
  if (square === null || !best) return null;
  const { x, y } = layout.spot(square);
  const { width, height } = layout.tile;
  const size = height * ICON_SHARE;
  return (
    <g class="odds-badge" transform={`translate(${x} ${y})`}>
      <rect {...boxAround({ x: 0, y: 0 }, layout.tile)} rx={8} />
      {'rank' in best ? (
        <g class="odds-ghost" transform={`translate(${(-width * ICON_SHARE) / 2} ${-height / 2})`}>
          <PieceIcon rules={rules} side={side} rank={best.rank} size={size} />
        </g>
      ) : (
        <text y={-height * NAME_RISE} class={best.slot.length > LONGEST_LARGE_NAME ? '' : 'large'}>
          {best.slot}
        </text>
      )}
      <text y={height * FIGURE_DROP}>{percent(best.odds)}</text>
    </g>
  );
}

function MoveMark({ rules, layout, move, kind }: Drawing & DrawnMove): JSX.Element | null {
  const to = squareNamed(rules, move?.to ?? null);
  const from = squareNamed(rules, move?.from ?? null) ?? to;
  if (from === undefined || to === undefined) return null;
  return (
    <g class={`advice-move ${kind}`}>
      <rect {...boxAround(layout.spot(from), layout.tile)} rx={9} />
      {from !== to && <Arrow layout={layout} move={{ from, to }} />}
    </g>
  );
}

/** The overlay, and the dialog that a tap on a hidden piece opens. */
export function useAdviceOverlay(
  rules: Rules,
  guesses: readonly Guess[],
  moves: readonly DrawnMove[],
): [Overlay, ComponentChildren] {
  const [tapped, setTapped] = useState<PieceId | undefined>(undefined);
  const open = guesses.find(({ piece }) => piece.id === tapped);
  const overlay: Overlay = {
    draw: (layout) => (
      <>
        {guesses.map((guess) => (
          <Badge key={guess.piece.id} {...{ rules, layout, guess }} />
        ))}
        {moves.map((each) => (
          <MoveMark key={each.kind} {...{ rules, layout }} {...each} />
        ))}
      </>
    ),
    tap(square) {
      const id = guesses.find(({ piece }) => piece.square === square)?.piece.id;
      setTapped(id);
      return id !== undefined;
    },
  };
  const dialog = open && (
    <OddsDialog rules={rules} guess={open} onClose={() => setTapped(undefined)} />
  );
  return [overlay, dialog];
}
