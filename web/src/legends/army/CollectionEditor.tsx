import './army.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CASTLE_SLOT } from '../../api/legends';
import type { Tile } from '../../api/legends';
import type { Rank, Rules, Seat } from '../../api/types';
import { t } from '../../text';
import { Segmented } from '../../ui/Segmented';
import { cardName, cardOf, inArmyOrder, legendsOf } from '../cards/names';
import { CardToken } from '../cards/PieceCard';
import { Stepper } from './CardList';
import { FilterBar, fitsFilter, NO_FILTER } from './filters';
import type { Collection } from './storage';
import { copiesOf, lessOne } from './useDraft';

const TOKEN_SIZE = 30;
const PARTS = ['packs', 'pieces', 'tiles'] as const;

interface Props {
  /** Those of a full battle, whose ready armies are the packs that were sold. */
  rules: Rules;
  /** Leaves out the other side's pieces. */
  side?: Seat;
  value: Collection;
  onChange: (collection: Collection) => void;
}

interface Pack<Item> {
  name: string;
  /** Tells it from the others, to someone with the pieces in hand. */
  mark?: string;
  items: Item[];
}

interface PackListProps<Item> {
  title: string;
  packs: Pack<Item>[];
  held: Item[];
  onChange: (held: Item[]) => void;
}

/** Packs overlap, so unticking one keeps what another ticked pack holds, unless that is all of it. */
function PackList<Item>({ title, packs, held, onChange }: PackListProps<Item>): JSX.Element {
  const isWhole = ({ items }: Pack<Item>): boolean => items.every((item) => held.includes(item));

  function toggle(pack: Pack<Item>): void {
    if (!isWhole(pack)) {
      onChange([...held, ...pack.items.filter((item) => !held.includes(item))]);
      return;
    }
    const shared = packs
      .filter((other) => other !== pack && isWhole(other))
      .flatMap(({ items }) => items);
    const alone = pack.items.filter((item) => !shared.includes(item));
    const gone = alone.length > 0 ? alone : pack.items;
    onChange(held.filter((item) => !gone.includes(item)));
  }

  return (
    <fieldset class="field">
      <legend class="field-label">{title}</legend>
      <div class="collection-packs">
        {packs.map((pack) => (
          <label key={pack.name} class="tick">
            <input type="checkbox" checked={isWhole(pack)} onChange={() => toggle(pack)} />
            <span>
              {pack.name} {pack.mark && <span class="muted small pack-mark">{pack.mark}</span>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** A tile's name is the number of its set and then a letter. */
function tileSetsOf(tiles: readonly Tile[]): Pack<string>[] {
  const setOf = (name: string): string => name.slice(0, -1);
  const names = tiles.map(({ name }) => name);
  return [...new Set(names.map(setOf))].map((set) => ({
    name: t('legends.collection.tileSet', { set }),
    items: names.filter((name) => setOf(name) === set),
  }));
}

function Packs({ rules, side, value, onChange }: Props): JSX.Element {
  const { armies, tiles } = legendsOf(rules);
  const packs = armies.filter((army) => side === undefined || army.side === side);
  function castleOf(ranks: Rank[]): string | undefined {
    const castle = ranks.find((rank) => cardOf(rules, rank).slot === CASTLE_SLOT);
    return castle === undefined ? undefined : cardName(rules, castle);
  }
  return (
    <>
      <PackList
        title={t('legends.collection.armyPacks')}
        packs={packs.map(({ name, ranks }) => ({ name, mark: castleOf(ranks), items: ranks }))}
        held={value.ranks}
        onChange={(ranks) => onChange({ ...value, ranks })}
      />
      <PackList
        title={t('legends.collection.tileSets')}
        packs={tileSetsOf(tiles)}
        held={value.tiles}
        onChange={(names) => onChange({ ...value, tiles: names })}
      />
    </>
  );
}

function Pieces({ rules, value, onChange, ranks }: Props & { ranks: Rank[] }): JSX.Element {
  const [filter, setFilter] = useState(NO_FILTER);
  const set = (held: Rank[]): void => onChange({ ...value, ranks: held });
  const found = inArmyOrder(rules, ranks).filter((rank) => fitsFilter(rules, rank, filter));
  return (
    <>
      <FilterBar rules={rules} ranks={ranks} filter={filter} onChange={setFilter} />
      <ul class="collection-pieces">
        {found.map((rank) => {
          const copies = copiesOf(value.ranks, rank);
          const add = (): void => set([...value.ranks, rank]);
          const drop = (): void => set(value.ranks.filter((other) => other !== rank));
          return (
            <li key={rank}>
              <label class="tick">
                <input type="checkbox" checked={copies > 0} onChange={copies > 0 ? drop : add} />
                <CardToken rules={rules} rank={rank} size={TOKEN_SIZE} />
                {cardName(rules, rank)}
              </label>
              {copies > 0 && (
                <Stepper
                  {...{ rules, rank, copies }}
                  onAdd={add}
                  onRemove={() => set(lessOne(value.ranks, rank))}
                />
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}

function Tiles({ rules, value, onChange }: Props): JSX.Element {
  function toggle(name: string): void {
    const others = value.tiles.filter((other) => other !== name);
    onChange({ ...value, tiles: value.tiles.includes(name) ? others : [...others, name] });
  }
  return (
    <div class="collection-tiles">
      {legendsOf(rules).tiles.map(({ name, terrain }) => (
        <label key={name} class="tick">
          <span class="tile-picture">
            {terrain.map((land, index) => (
              <span key={index} class={`land-${land}`} />
            ))}
          </span>
          <input
            type="checkbox"
            checked={value.tiles.includes(name)}
            onChange={() => toggle(name)}
          />
          {name}
        </label>
      ))}
    </div>
  );
}

export function CollectionEditor(props: Props): JSX.Element {
  const { rules, side, value, onChange } = props;
  const [part, setPart] = useState<(typeof PARTS)[number]>('packs');
  const listed = (rank: Rank): boolean => side === undefined || cardOf(rules, rank).side === side;
  const ranks = [...rules.ranks.keys()].filter(listed);
  const otherSide = value.ranks.filter((rank) => !listed(rank));
  const everything = {
    ranks: [...value.ranks, ...ranks.filter((rank) => !value.ranks.includes(rank))],
    tiles: legendsOf(rules).tiles.map(({ name }) => name),
  };
  return (
    <div class="collection stack">
      <div class="army-heading">
        <p class="muted small" role="status">
          {t('legends.collection.tally', {
            pieces: value.ranks.length - otherSide.length,
            tiles: value.tiles.length,
          })}
        </p>
        <button type="button" class="button quiet" onClick={() => onChange(everything)}>
          {t('legends.collection.all')}
        </button>
        <button
          type="button"
          class="button quiet"
          onClick={() => onChange({ ranks: otherSide, tiles: [] })}
        >
          {t('legends.collection.none')}
        </button>
      </div>
      <Segmented
        label={t('legends.collection.by')}
        segments={PARTS.map((each) => ({ value: each, label: t(`legends.collection.${each}`) }))}
        value={part}
        onChange={setPart}
      />
      {part === 'packs' && <Packs {...props} />}
      {part === 'pieces' && <Pieces {...props} ranks={ranks} />}
      {part === 'tiles' && <Tiles {...props} />}
    </div>
  );
}
