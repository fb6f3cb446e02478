// The page knows no army rule: `judge` asks the server, whose answer is put into words.
import './army.css';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Slot } from '../../api/legends';
import type { Rank, Rules, Seat } from '../../api/types';
import { listOf, t } from '../../text';
import { Dialog } from '../../ui/Dialog';
import { cardName, cardOf, legendsOf } from '../cards/names';
import { PieceCard } from '../cards/PieceCard';
import { ArmySheet } from './ArmySheet';
import { ArmyShelf } from './ArmyShelf';
import { CardList, Stepper } from './CardList';
import { NO_FILTER } from './filters';
import { describeProblems } from './problems';
import { copiesOf, useDraft, type Draft, type Judge } from './useDraft';

export interface ReadyList {
  name: string;
  ranks: Rank[];
  legal?: boolean;
}

export interface ArmyBuilderProps {
  rules: Rules;
  seat: Seat;
  /** Keep it the same function from one drawing to the next. */
  judge: Judge;
  /** Those of the rules, if left out. The first that is legal is on the sheet at the start. */
  readyArmies?: readonly ReadyList[];
  initial?: Rank[];
  /** Shown, but they cannot be added. */
  banned?: readonly Rank[];
  /** A rank for each copy that the player owns. */
  owned?: readonly Rank[];
  readyLabel?: string;
  onReady?: (ranks: Rank[]) => void;
  onChange?: (ranks: Rank[]) => void;
  /** Goes above the broken rules. */
  notes?: ComponentChildren;
  /** Heads the army's panel. */
  children?: ComponentChildren;
}

function packsOf(rules: Rules, seat: Seat): ReadyList[] {
  const packs = legendsOf(rules).armies.filter(({ side }) => side === seat);
  return packs.sort((a, b) => Number(b.usual) - Number(a.usual));
}

function sameArmy(first: readonly Rank[], second: readonly Rank[]): boolean {
  return [...first].sort().join() === [...second].sort().join();
}

function ReadyArmies({
  armies,
  draft,
}: {
  armies: readonly ReadyList[];
  draft: Draft;
}): JSX.Element {
  const inOrder = [...armies].sort((a, b) => a.name.localeCompare(b.name));
  return (
    <div class="ready-armies" role="group" aria-label={t('legends.army.ready')}>
      <span class="muted small">{t('legends.army.ready')}</span>
      {inOrder.map(({ name, ranks }) => (
        <button
          key={name}
          type="button"
          class="button"
          aria-pressed={sameArmy(ranks, draft.ranks)}
          onClick={() => draft.set(ranks)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

function Verdict({ rules, draft }: { rules: Rules; draft: Draft }): JSX.Element {
  const dropped = draft.dropped.map((rank) => cardName(rules, rank));
  return (
    <div class="army-verdict small" aria-live="polite">
      {draft.failure && <p class="notice danger">{draft.failure}</p>}
      {dropped.length > 0 && (
        <p class="notice">{t('legends.army.dropped', { names: listOf(dropped, 'and') })}</p>
      )}
      {draft.problems.length > 0 && (
        <ul class="notice warning">
          {describeProblems(rules, draft.problems).map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

function Finish({ draft, onReady, readyLabel }: ArmyBuilderProps & { draft: Draft }): JSX.Element {
  return (
    <div class="army-buttons">
      <button
        type="button"
        class="button"
        disabled={draft.problems.length === 0 || draft.filling}
        onClick={draft.fill}
      >
        {t('legends.army.fill')}
      </button>
      {onReady && (
        <button
          type="button"
          class="button primary"
          disabled={!draft.legal}
          onClick={() => onReady(draft.ranks)}
        >
          {readyLabel ?? t('legends.army.done')}
        </button>
      )}
    </div>
  );
}

export function ArmyBuilder(props: ArmyBuilderProps): JSX.Element {
  const { rules, seat, judge, banned = [], owned, readyArmies = packsOf(rules, seat) } = props;
  const usual = readyArmies.find(({ legal }) => legal !== false) ?? readyArmies[0];
  const draft = useDraft(judge, props.initial ?? usual?.ranks ?? [], props.onChange);
  const [filter, setFilter] = useState(NO_FILTER);
  const [onlyOwned, setOnlyOwned] = useState(true);
  const [shelfOpen, setShelfOpen] = useState(false);
  const [inspected, setInspected] = useState<Rank | null>(null);
  const roster = useRef<HTMLDivElement>(null);

  const shape = legendsOf(rules).shapes[seat];
  if (!shape) throw new RangeError(`The game has no seat ${seat}`);
  const offered = [...rules.ranks.keys()].filter((rank) => {
    const { side, slot } = cardOf(rules, rank);
    const lacked = owned !== undefined && onlyOwned && !owned.includes(rank);
    return side === seat && shape.most[slot] !== 0 && !lacked;
  });
  const tally = t('legends.army.tally', { have: draft.ranks.length, size: shape.size });

  function browse(slot: Slot): void {
    setFilter({ ...NO_FILTER, slot: String(slot) });
    setInspected(null);
    roster.current?.scrollIntoView({ block: 'start' });
    // A dialog that closes gives the focus back first.
    requestAnimationFrame(() => roster.current?.focus({ preventScroll: true }));
  }

  function control(rank: Rank): JSX.Element {
    const copies = copiesOf(draft.ranks, rank);
    if (copies === 0 && (banned.includes(rank) || !shape?.allowed.includes(rank))) {
      return <span class="badge">{t('legends.army.banned')}</span>;
    }
    return (
      <>
        {owned && !owned.includes(rank) && <span class="badge">{t('legends.army.lacked')}</span>}
        <Stepper
          {...{ rules, rank, copies }}
          onAdd={() => draft.add(rank)}
          onRemove={() => draft.remove(rank)}
        />
      </>
    );
  }

  return (
    <div class="army-builder">
      <section class="army-panel card stack">
        {props.children}
        <header class="army-heading">
          <h2>{t('legends.army.title')}</h2>
          <span class={draft.legal ? 'badge accent' : 'badge'}>{tally}</span>
          <button type="button" class="button quiet" onClick={() => draft.set([])}>
            {t('legends.army.clear')}
          </button>
          <button type="button" class="button quiet" onClick={() => setShelfOpen(true)}>
            {t('legends.saved.open')}
          </button>
        </header>
        <ReadyArmies armies={readyArmies} draft={draft} />
        <ArmySheet {...{ rules, shape, draft }} onPiece={setInspected} onGap={browse} />
        <p class="muted small">{t('legends.army.hint')}</p>
        {props.notes}
      </section>
      {/* Before the roster, whose hundreds of buttons Tab would otherwise have to pass. */}
      <footer class="army-footer">
        <Verdict rules={rules} draft={draft} />
        <Finish {...props} draft={draft} />
      </footer>
      <div ref={roster} class="army-roster" tabIndex={-1}>
        <CardList
          {...{ rules, filter, control }}
          ranks={offered}
          onFilter={setFilter}
          marked={(rank) => draft.ranks.includes(rank)}
        >
          {owned && (
            <label class="tick">
              <input
                type="checkbox"
                checked={onlyOwned}
                onChange={() => setOnlyOwned(!onlyOwned)}
              />
              {t('legends.army.onlyOwned')}
            </label>
          )}
        </CardList>
      </div>
      {shelfOpen && (
        <ArmyShelf
          {...{ rules, seat }}
          ranks={draft.ranks}
          onLoad={draft.set}
          onClose={() => setShelfOpen(false)}
        />
      )}
      {inspected !== null && (
        <Dialog title={t('legends.army.member')} onClose={() => setInspected(null)}>
          <PieceCard rules={rules} rank={inspected} />
          <div class="row dialog-actions">
            <button
              type="button"
              class="button"
              onClick={() => {
                draft.remove(inspected);
                browse(cardOf(rules, inspected).slot);
              }}
            >
              {t('legends.army.replace')}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
