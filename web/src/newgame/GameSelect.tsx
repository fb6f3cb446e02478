import './newgame.css';
import type { JSX } from 'preact';
import type { GameSummary } from '../api/types';
import { familiesOf } from '../games/families';
import { gameTitle } from '../games/names';
import { t } from '../text';

interface Props {
  games: GameSummary[];
  game: GameSummary;
  /** Shown above it. */
  label?: string;
  onChange: (game: GameSummary) => void;
}

/** Every game, grouped by family. */
export function GameSelect({ games, game, label, onChange }: Props): JSX.Element {
  const select = (
    <select
      class="input variant-select"
      aria-label={label ?? t('new.variant')}
      value={game.name}
      onChange={(event) =>
        onChange(games.find(({ name }) => name === event.currentTarget.value) ?? game)
      }
    >
      {familiesOf(games).map((family) => (
        <optgroup key={family.name} label={family.title}>
          {family.games.map((each) => (
            <option key={each.name} value={each.name}>
              {gameTitle(each)}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
  if (!label) return select;
  return (
    <label>
      <span class="field-label">{label}</span>
      {select}
    </label>
  );
}
