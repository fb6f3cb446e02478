import './cards.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Term } from '../../api/legends';
import type { Rank, Rules, Seat } from '../../api/types';
import { Emblem } from '../../art/legends/Emblem';
import { PieceIcon } from '../../art/PieceIcon';
import { t } from '../../text';
import { Dialog } from '../../ui/Dialog';
import { cardName, cardOf, nationName, raceName, slotName } from './names';
import { describePower, powerKind, powerName } from './powerText';

const CARD_ICON_SIZE = 48;

interface Props {
  rules: Rules;
  rank: Rank;
}

interface TokenProps extends Props {
  size?: number;
  /** Who controls it, if not the side of its card. */
  side?: Seat | null;
}

/** A card's piece, as it looks on the board. */
export function CardToken({ rules, rank, size, side }: TokenProps): JSX.Element {
  return (
    <PieceIcon rules={rules} side={side ?? cardOf(rules, rank).side} rank={rank} size={size} />
  );
}

export function NationTag({ rules, nation }: { rules: Rules; nation: string }): JSX.Element {
  return (
    <span class={`nation-tag nation-${nation}`}>
      <Emblem name={nation} size={14} />
      {nationName(rules, nation)}
    </span>
  );
}

export function PowerLine({ rules, term }: { rules: Rules; term: Term }): JSX.Element {
  const kind = powerKind(term.word);
  return (
    <li class={kind === 'passive' ? 'power passive' : 'power'}>
      <strong>{powerName(term)}</strong>{' '}
      {kind !== 'passive' && (
        <>
          <span class={`power-kind power-${kind}`} title={t(`legends.kind.${kind}.hint`)}>
            {t(`legends.kind.${kind}`)}
          </span>{' '}
        </>
      )}
      {describePower(rules, term)}
    </li>
  );
}

interface CardProps extends TokenProps {
  /** Goes at the end of the heading. */
  corner?: ComponentChildren;
  children?: ComponentChildren;
}

export function PieceCard({ rules, rank, side, corner, children }: CardProps): JSX.Element {
  const { nation, race, base, slot, powers, command } = cardOf(rules, rank);
  const commands = command && rules.legends?.battle !== 'open';
  return (
    <article class="piece-card" aria-label={cardName(rules, rank)}>
      <header>
        <CardToken rules={rules} rank={rank} side={side} size={CARD_ICON_SIZE} />
        <div class="piece-card-title">
          <h3>{cardName(rules, rank)}</h3>
          <p class="piece-card-kin muted small">
            <NationTag rules={rules} nation={nation} />
            <span>{base === 0 ? slotName(slot) : raceName(race)}</span>
            {commands && <span class="badge accent">{t('legends.command')}</span>}
          </p>
        </div>
        {corner}
      </header>
      <ul class="powers small">
        {powers.map((term, index) => (
          <PowerLine key={index} rules={rules} term={term} />
        ))}
      </ul>
      {children}
    </article>
  );
}

export function CardDialog({ rules, rank, onClose }: Props & { onClose: () => void }): JSX.Element {
  return (
    <Dialog
      title={t('legends.card.title', { id: rules.ranks[rank]?.name ?? '' })}
      onClose={onClose}
    >
      <PieceCard rules={rules} rank={rank} />
    </Dialog>
  );
}
