// The pieces that start off the board.
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Rank, Rules, Seat } from '../api/types';
import { useNaming } from '../art/naming';
import { PieceIcon } from '../art/PieceIcon';
import { useGestures } from '../board/gestures';
import type { Point } from '../board/types';
import { t } from '../text';
import type { Army } from './army';

interface ReserveProps {
  rules: Rules;
  seat: Seat;
  army: Army;
  /** Soldiers are named by their place in the army. */
  chosen: number | null;
  onTap: (index: number) => void;
  onGrab: (index: number) => void;
  onDrop: (index: number, at: Point | null) => void;
}

const PIECE_SIZE = 42;

/** The soldier in reserve at a point of the browser's window. */
export function reservistAt({ x, y }: Point): number | null {
  const button = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-reservist]');
  return button ? Number(button.dataset.reservist) : null;
}

function Reservist(props: ReserveProps & { index: number; rank: Rank }): JSX.Element {
  const { rules, seat, index, rank } = props;
  const naming = useNaming(rules);
  const start = useRef({ x: 0, y: 0 });
  const [shift, setShift] = useState<Point | null>(null);
  const gestures = useGestures({
    tap: () => props.onTap(index),
    grab(at) {
      start.current = at;
      props.onGrab(index);
      return true;
    },
    drag: ({ x, y }) => setShift({ x: x - start.current.x, y: y - start.current.y }),
    drop(at) {
      setShift(null);
      props.onDrop(index, at);
    },
  });
  return (
    <button
      type="button"
      class="setup-reservist"
      data-reservist={index}
      aria-pressed={index === props.chosen}
      {...gestures}
      // Keys and screen readers click with no pointer.
      onClick={(event) => {
        if (event.detail === 0) props.onTap(index);
      }}
    >
      <span style={shift ? { transform: `translate(${shift.x}px, ${shift.y}px)` } : {}}>
        <PieceIcon
          rules={rules}
          side={seat}
          rank={rank}
          size={PIECE_SIZE}
          label={naming.label(rank)}
        />
      </span>
    </button>
  );
}

export function Reserve(props: ReserveProps): JSX.Element | null {
  const waiting = [...props.army.entries()].filter(([, { square }]) => square === null);
  if (waiting.length === 0) return null;
  return (
    <div class="setup-reserve" role="group" aria-label={t('setup.reserve')}>
      <h3>{t('setup.reserve')}</h3>
      {waiting.map(([index, { rank }]) => (
        <Reservist key={index} {...props} index={index} rank={rank} />
      ))}
    </div>
  );
}
