// The player's end of the board, with the reserve under it, where pieces are swapped.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Rules, Seat, Square } from '../api/types';
import { useNaming } from '../art/naming';
import { Board } from '../board/Board';
import { frameOf } from '../board/frame';
import type { Mark, Point } from '../board/types';
import { t } from '../text';
import { announce } from '../ui/announce';
import { allows, swapped, type Army } from './army';
import { Reserve, reservistAt } from './Reserve';
import type { Workbench } from './useArmy';
import { faultOf } from './zones';

/** How much of the ground ahead is shown, so that the army can be fitted to it. */
const ROWS_AHEAD = 2;

export function regionOf(rules: Rules, seat: Seat, ahead = ROWS_AHEAD): Square[] {
  const { spots } = frameOf(rules, { bottom: seat });
  const home = spots.filter(({ square }) => rules.squares[square]?.home === seat);
  const columns = new Set(home.map(({ column }) => column));
  const front = Math.min(...home.map(({ row }) => row));
  return spots
    .filter(({ column, row }) => columns.has(column) && row >= front - ahead)
    .map(({ square }) => square);
}

function squareUnder(rules: Rules, { x, y }: Point): Square | undefined {
  const name = document.elementFromPoint(x, y)?.getAttribute('data-square');
  const square = rules.squares.findIndex((info) => info.name === name);
  return square < 0 ? undefined : square;
}

export function Arranger({ bench }: { bench: Workbench }): JSX.Element {
  const { rules, seat, army } = bench;
  const naming = useNaming(rules);
  const region = useMemo(() => regionOf(rules, seat), [rules, seat]);
  // Both lapse when the army changes, by whatever means.
  const [choice, setChoice] = useState<{ army: Army; index: number } | null>(null);
  const [refusal, setRefusal] = useState<{ army: Army; why: string } | null>(null);
  const chosen = choice?.army === army ? choice.index : null;
  const held = chosen === null ? undefined : army[chosen];

  const home = region.filter((square) => rules.squares[square]?.home === seat);
  const indexOn = (square: Square): number => army.findIndex((each) => each.square === square);
  const pieces = army.flatMap(({ rank, square }, id) =>
    square === null ? [] : [{ id, square, rank, side: seat }],
  );

  function choose(index: number | null): void {
    setChoice(index === null ? null : { army, index });
    setRefusal(null);
  }

  function send(index: number, square: Square | null | undefined): void {
    setChoice(null);
    if (square === null || square === undefined) return;
    const next = swapped(army, index, square);
    const why = faultOf(rules, seat, next, naming);
    if (why !== null) {
      setRefusal({ army, why });
      return;
    }
    bench.change(next);
    const piece = naming.label(army[index]?.rank ?? 0);
    announce(t('spoken.placed', { piece, square: rules.squares[square]?.name ?? '' }));
  }

  function tapReservist(index: number): void {
    if (held && held.square !== null) send(index, held.square);
    else choose(index === chosen ? null : index);
  }

  const marks = new Map<Square, Mark>();
  for (const square of home) {
    if (chosen === null || square === held?.square) continue;
    const next = swapped(army, chosen, square);
    if (!next.every((soldier) => allows(rules, seat, soldier))) marks.set(square, 'danger');
    else if (indexOn(square) < 0 && held?.square !== null) marks.set(square, 'target');
  }

  const fromReserve = chosen !== null && held?.square === null;
  const sendFrom = (from: Square, to: Square): void => send(indexOn(from), to);
  const hint = held ? t('setup.chosen', { rank: naming.label(held.rank) }) : t('setup.hint');
  return (
    <div class="setup-arranger">
      <Board
        quiet
        {...{ rules, pieces, region, marks }}
        bottom={seat}
        label={t('setup.boardLabel')}
        dests={new Map(fromReserve ? [] : pieces.map(({ square }) => [square, home]))}
        selected={held?.square ?? null}
        onSelect={(square) => choose(square === null ? null : indexOn(square))}
        onMove={sendFrom}
        onRefused={sendFrom}
        onTap={(square) => {
          if (fromReserve) send(chosen, square);
        }}
        onDropOutside={(from, at) => {
          const reservist = reservistAt(at);
          if (reservist !== null) send(reservist, from);
        }}
      />
      <Reserve
        {...{ rules, seat, army, chosen }}
        onTap={tapReservist}
        onGrab={choose}
        onDrop={(index, at) => send(index, at && squareUnder(rules, at))}
      />
      <p class={refusal?.army === army ? 'setup-hint notice warning' : 'setup-hint'} role="status">
        {refusal?.army === army ? refusal.why : hint}
      </p>
    </div>
  );
}
