import type { JSX } from 'preact';
import { api } from '../api/client';
import type { HouseBot } from '../api/types';
import { useRequest } from '../api/useRequest';
import { t } from '../text';

type Settings = Record<string, string>;

/** Swaps the options that one bot needs for those of the next, and keeps the player's own. */
export function settingsAfterChange(settings: Settings, old?: HouseBot, next?: HouseBot): Settings {
  const own = Object.entries(settings).filter(([name, value]) => old?.settings[name] !== value);
  return { ...Object.fromEntries(own), ...next?.settings };
}

interface Props {
  game: string;
  chosen: HouseBot | undefined;
  onChange: (bot: HouseBot | undefined) => void;
}

/** Shows nothing unless the server's host added a bot that plays this game. */
export function HouseBotField({ game, chosen, onChange }: Props): JSX.Element | null {
  const offered = useRequest(api.server).value?.house_bots ?? [];
  const bots = offered.filter(({ games }) => games.includes(game));
  if (bots.length === 0) return null;
  return (
    <label class="field">
      <span class="field-label">{t('new.bot')}</span>
      <select
        class="input bot-select"
        value={chosen?.name ?? ''}
        onChange={({ currentTarget }) =>
          onChange(bots.find(({ name }) => name === currentTarget.value))
        }
      >
        <option value="">{t('new.builtInBots')}</option>
        {bots.map(({ name }) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
