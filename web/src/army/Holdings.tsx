// A side's pieces that are off the board: lost, or waiting in reserve.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Piece, Rules, Seat } from '../api/types';
import { useNaming } from '../art/naming';
import type { Naming } from '../art/naming';
import { PieceIcon } from '../art/PieceIcon';
import type { PieceLook } from '../board/types';
import { t } from '../text';
import { Dialog } from '../ui/Dialog';
import { lookOf } from './sight';
import type { Sight } from './sight';

const TRAY_SIZE = 26;
const LIST_SIZE = 34;

interface Heap {
  look: PieceLook;
  count: number;
}

/** Pieces that look alike make one heap. Known ranks come first, in the order of the rules. */
function heapsOf(looks: PieceLook[]): Heap[] {
  const heaps = new Map<string, Heap>();
  for (const { side, rank, couldBe } of looks) {
    const key = `${rank ?? ''}/${couldBe?.join() ?? ''}`;
    heaps.set(key, { look: { side, rank, couldBe }, count: (heaps.get(key)?.count ?? 0) + 1 });
  }
  const order = ({ look }: Heap): number => look.rank ?? Number.MAX_SAFE_INTEGER;
  return [...heaps.values()].sort((a, b) => order(a) - order(b));
}

function describeLook({ rank, couldBe }: PieceLook, naming: Naming): string {
  if (rank !== null) return naming.label(rank);
  return couldBe ? naming.describe(couldBe) : t('holdings.unknown');
}

interface TrayProps {
  rules: Rules;
  place: 'captured' | 'reserve';
  side: Seat;
  looks: PieceLook[];
}

function HeapList({ rules, looks }: TrayProps): JSX.Element {
  const naming = useNaming(rules);
  return (
    <ul class="heap-list">
      {heapsOf(looks).map(({ look, count }, index) => (
        <li key={index}>
          <PieceIcon rules={rules} size={LIST_SIZE} {...look} />
          <span>{describeLook(look, naming)}</span>
          <span class="muted">
            {look.rank === null
              ? t('holdings.times', { count })
              : t('holdings.outOf', { count, total: rules.ranks[look.rank]?.count ?? count })}
          </span>
        </li>
      ))}
    </ul>
  );
}

function Tray(props: TrayProps): JSX.Element {
  const { rules, place, side, looks } = props;
  const [open, setOpen] = useState(false);
  const naming = useNaming(rules);
  const title = t(`holdings.${place}.title`, { side: naming.side(side), count: looks.length });
  // The tray has room for one heap of unknown pieces. The list tells them apart.
  const heaps = heapsOf(looks.map(({ rank }) => ({ side, rank })));
  return (
    <>
      <button
        type="button"
        class={`tray ${place}`}
        title={title}
        disabled={looks.length === 0}
        onClick={() => setOpen(true)}
      >
        <span class="visually-hidden">{title}</span>
        <span class="tray-label muted small" aria-hidden="true">
          {t(`holdings.${place}`, { count: looks.length })}
        </span>
        <span class="heaps" aria-hidden="true">
          {heaps.map(({ look, count }) => (
            <span key={look.rank} class="heap">
              <PieceIcon rules={rules} size={TRAY_SIZE} {...look} />
              {count > 1 && <span class="heap-count">{count}</span>}
            </span>
          ))}
        </span>
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <HeapList {...props} />
        </Dialog>
      )}
    </>
  );
}

interface Props {
  rules: Rules;
  sight: Sight;
  seat: Seat;
}

export function Holdings({ rules, sight, seat }: Props): JSX.Element | null {
  const { pieces, sides, state } = sight.snapshot.view;
  const side = sides[seat] ?? null;
  if (side === null || state.phase === 'setup') return null;

  const looksAt = (place: Piece['place']): PieceLook[] =>
    pieces
      .filter((piece) => piece.side === side && piece.place === place)
      .map((piece) => lookOf(sight, piece));
  const reserve = looksAt('reserve');
  return (
    <div class="trays">
      <Tray rules={rules} place="captured" side={side} looks={looksAt('captured')} />
      {reserve.length > 0 && <Tray rules={rules} place="reserve" side={side} looks={reserve} />}
    </div>
  );
}
