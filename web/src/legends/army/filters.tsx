// Finding cards by nation, race, value, power or words.
import type { JSX } from 'preact';
import type { Rank, Rules } from '../../api/types';
import { t } from '../../text';
import { cardName, cardOf, nationName, raceName, slotName, SLOTS } from '../cards/names';
import { describePower, powerName, wordName } from '../cards/powerText';

export interface Filter {
  nation: string;
  race: string;
  slot: string;
  power: string;
  text: string;
}

type Facet = Exclude<keyof Filter, 'text'>;

export const NO_FILTER: Filter = { nation: '', race: '', slot: '', power: '', text: '' };
const FACETS: readonly Facet[] = ['nation', 'race', 'slot', 'power'];

function valuesOf(rules: Rules, rank: Rank, facet: Facet): string[] {
  const card = cardOf(rules, rank);
  return facet === 'power' ? card.powers.map(({ word }) => word) : [String(card[facet])];
}

function mentions(rules: Rules, rank: Rank, text: string): boolean {
  const { powers, race } = cardOf(rules, rank);
  const said = powers.flatMap((term) => [powerName(term), describePower(rules, term)]);
  // The name that is printed on a real piece finds it in any language.
  const names = [cardName(rules, rank), rules.ranks[rank]?.title, raceName(race)];
  return [...names, ...said].join(' ').toLowerCase().includes(text);
}

export function fitsFilter(rules: Rules, rank: Rank, filter: Filter): boolean {
  const text = filter.text.trim().toLowerCase();
  const fits = (facet: Facet): boolean =>
    filter[facet] === '' || valuesOf(rules, rank, facet).includes(filter[facet]);
  return FACETS.every(fits) && (text === '' || mentions(rules, rank, text));
}

function optionsOf(rules: Rules, ranks: readonly Rank[], facet: Facet): [string, string][] {
  const present = [...new Set(ranks.flatMap((rank) => valuesOf(rules, rank, facet)))];
  if (facet === 'slot') {
    const slots = SLOTS.filter((slot) => present.includes(String(slot)));
    return slots.map((slot) => [String(slot), slotName(slot)]);
  }
  const name = {
    nation: (nation: string) => nationName(rules, nation),
    race: raceName,
    power: wordName,
  };
  const options = present.map((value): [string, string] => [value, name[facet](value)]);
  return options.sort(([, a], [, b]) => a.localeCompare(b));
}

interface Props {
  rules: Rules;
  ranks: readonly Rank[];
  filter: Filter;
  onChange: (filter: Filter) => void;
}

export function FilterBar({ rules, ranks, filter, onChange }: Props): JSX.Element {
  return (
    <div class="card-filters" role="search">
      {FACETS.map((facet) => (
        <select
          key={facet}
          class={filter[facet] === '' ? 'input' : 'input filtering'}
          aria-label={t(`legends.filter.${facet}`)}
          value={filter[facet]}
          onChange={(event) => onChange({ ...filter, [facet]: event.currentTarget.value })}
        >
          <option value="">{t(`legends.filter.${facet}.any`)}</option>
          {optionsOf(rules, ranks, facet).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      ))}
      <input
        class="input"
        type="search"
        aria-label={t('legends.filter.text')}
        placeholder={t('legends.filter.text')}
        value={filter.text}
        onInput={(event) => onChange({ ...filter, text: event.currentTarget.value })}
      />
    </div>
  );
}
