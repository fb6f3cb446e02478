import './army.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Rank, Rules } from '../../api/types';
import { t } from '../../text';
import { cardName, inArmyOrder } from '../cards/names';
import { PieceCard } from '../cards/PieceCard';
import { FilterBar, fitsFilter, NO_FILTER, type Filter } from './filters';

interface Props {
  rules: Rules;
  ranks: readonly Rank[];
  filter: Filter;
  onFilter: (filter: Filter) => void;
  /** What can be done with a card. */
  control?: (rank: Rank) => ComponentChildren;
  marked?: (rank: Rank) => boolean;
  /** Goes under the filters. */
  children?: ComponentChildren;
}

/** Whole cards to browse, under their filters. */
export function CardList(props: Props): JSX.Element {
  const { rules, ranks, filter, onFilter, control, marked, children } = props;
  const found = inArmyOrder(rules, ranks).filter((rank) => fitsFilter(rules, rank, filter));
  return (
    <div class="card-list">
      <FilterBar rules={rules} ranks={ranks} filter={filter} onChange={onFilter} />
      <div class="card-list-count row small">
        <span class="muted">{t('legends.filter.found', { count: found.length })}</span>
        {found.length < ranks.length && (
          <button type="button" class="button quiet" onClick={() => onFilter(NO_FILTER)}>
            {t('legends.filter.clear')}
          </button>
        )}
        {children}
      </div>
      <ul class="card-grid">
        {found.map((rank) => (
          <li key={rank} class={marked?.(rank) ? 'marked' : undefined}>
            <PieceCard rules={rules} rank={rank} corner={control?.(rank)} />
          </li>
        ))}
      </ul>
    </div>
  );
}

interface StepperProps {
  rules: Rules;
  rank: Rank;
  copies: number;
  onAdd: () => void;
  onRemove: () => void;
}

export function Stepper({ rules, rank, copies, onAdd, onRemove }: StepperProps): JSX.Element {
  const name = cardName(rules, rank);
  return (
    <div class="stepper">
      {copies > 0 && (
        <>
          <button
            type="button"
            class="button"
            aria-label={t('legends.army.remove', { name })}
            onClick={onRemove}
          >
            −
          </button>
          <strong>{copies}</strong>
        </>
      )}
      <button
        type="button"
        class="button"
        aria-label={t('legends.army.add', { name })}
        onClick={onAdd}
      >
        +
      </button>
    </div>
  );
}
