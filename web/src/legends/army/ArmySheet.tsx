import type { JSX } from 'preact';
import type { ArmyShape, Slot } from '../../api/legends';
import type { Rank, Rules } from '../../api/types';
import { t } from '../../text';
import { cardLabel, cardOf, inArmyOrder, slotName, SLOTS } from '../cards/names';
import { CardToken } from '../cards/PieceCard';
import type { Draft } from './useDraft';

const TOKEN_SIZE = 38;

interface Props {
  rules: Rules;
  shape: ArmyShape;
  draft: Draft;
  onPiece: (rank: Rank) => void;
  onGap: (slot: Slot) => void;
}

function SlotGroup(props: Props & { slot: Slot }): JSX.Element | null {
  const { rules, shape, draft, slot, onPiece, onGap } = props;
  const held = inArmyOrder(rules, draft.ranks).filter((rank) => cardOf(rules, rank).slot === slot);
  const [least, most] = [shape.least[slot] ?? 0, shape.most[slot] ?? 0];
  const places = draft.ranks.length < shape.size ? most : least;
  const faulty = draft.problems.map(({ params }) => params.rank);
  if (held.length === 0 && places === 0) return null;
  return (
    <li class={held.length > most ? 'overfull' : undefined}>
      {held.map((rank, index) => (
        <button
          key={index}
          type="button"
          class={faulty.includes(rank) ? 'token-button overfull' : 'token-button'}
          title={cardLabel(rules, rank)}
          onClick={() => onPiece(rank)}
        >
          <CardToken rules={rules} rank={rank} size={TOKEN_SIZE} />
          <span class="visually-hidden">{cardLabel(rules, rank)}</span>
        </button>
      ))}
      {Array.from({ length: places - held.length }, (_, index) => (
        <button
          key={`gap ${index}`}
          type="button"
          class={held.length + index < least ? 'army-gap' : 'army-gap optional'}
          aria-label={t('legends.army.gap', { slot: slotName(slot) })}
          onClick={() => onGap(slot)}
        >
          {slotName(slot)}
        </button>
      ))}
    </li>
  );
}

/** The army's pieces by value, with an outline for each place that is still open. */
export function ArmySheet(props: Props): JSX.Element {
  return (
    <ul class="army-sheet" aria-label={t('legends.army.title')}>
      {SLOTS.map((slot) => (
        <SlotGroup key={slot} {...props} slot={slot} />
      ))}
    </ul>
  );
}
