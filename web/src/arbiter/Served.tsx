// The arbiter on the server's site, where any game and options can be chosen and downloaded.
import '../newgame/newgame.css';
import type { JSX } from 'preact';
import { useCallback, useRef } from 'preact/hooks';
import { api, send } from '../api/client';
import { explain } from '../api/explain';
import type { GameSummary } from '../api/types';
import { useRequest, useTask } from '../api/useRequest';
import { gameTitle } from '../games/names';
import { OptionFields } from '../newgame/OptionFields';
import { createStore, isRecord, useStore } from '../storage/store';
import { t } from '../text';
import { download } from '../ui/download';
import { Icon } from '../ui/Icon';
import { Loaded, Loading } from '../ui/Loaded';
import { Arbiter } from './Arbiter';
import type { ArbiterRules } from './ledger';
import { Action } from './Screen';

interface Choice {
  game: string;
  settings: Record<string, string>;
}

function reviveChoice(stored: unknown): Choice | null {
  if (!isRecord(stored) || typeof stored.game !== 'string' || !isRecord(stored.settings))
    return null;
  const settings = Object.entries(stored.settings).map(([name, value]) => [name, String(value)]);
  return { game: stored.game, settings: Object.fromEntries(settings) as Choice['settings'] };
}

const chosen = createStore({ name: 'arbiter-choice', version: 1, revive: reviveChoice });

interface ChooserProps {
  games: GameSummary[];
  game: GameSummary;
  settings: Choice['settings'];
  problem: string | null;
}

function Chooser({ games, game, settings, problem }: ChooserProps): JSX.Element {
  return (
    <section class="card stack">
      <label>
        <span class="field-label">{t('arbiter.game')}</span>
        <select
          class="input variant-select"
          value={game.name}
          onChange={({ currentTarget }) => chosen.set({ game: currentTarget.value, settings: {} })}
        >
          {games.map((each) => (
            <option key={each.name} value={each.name}>
              {gameTitle(each)}
            </option>
          ))}
        </select>
      </label>
      <OptionFields
        game={game}
        settings={settings}
        onChange={(changed) => chosen.set({ game: game.name, settings: changed })}
      />
      {problem && (
        <p class="notice danger" role="alert">
          {problem}
        </p>
      )}
    </section>
  );
}

function Download({ rules, disabled }: { rules: ArbiterRules; disabled: boolean }): JSX.Element {
  const task = useTask(explain);

  async function save(): Promise<void> {
    const reply = await send('/arbiter', { body: { game: rules.name, settings: rules.settings } });
    download(`arbiter-${rules.name}.html`, await reply.blob());
  }

  return (
    <section class="card stack">
      <h2>{t('arbiter.download.title')}</h2>
      <p class="muted">{t('arbiter.download.text')}</p>
      <Action disabled={disabled || task.busy} onClick={() => task.run(save)}>
        <Icon name="download" />
        {t('arbiter.download.action')}
      </Action>
      {task.problem && (
        <p class="notice danger" role="alert">
          {task.problem}
        </p>
      )}
    </section>
  );
}

function Chosen({ games, usual }: { games: GameSummary[]; usual: GameSummary }): JSX.Element {
  const choice = useStore(chosen);
  const game = games.find(({ name }) => name === choice?.game) ?? usual;
  const settings = game.name === choice?.game ? choice.settings : undefined;
  const { value, error } = useRequest(
    useCallback(() => api.rules({ game: game.name, settings }), [game, settings]),
  );

  // The page keeps its shape, and the form its focus, while other rules are on their way.
  const latest = useRef<ArbiterRules | null>(null);
  const settled = value !== undefined && value.arbiter !== 'unsuited';
  if (settled) latest.current = value as ArbiterRules;

  const unsuited = value && !settled ? t('arbiter.unsuited') : null;
  const problem = error ? explain(error) : unsuited;
  const chooser = <Chooser games={games} game={game} settings={settings ?? {}} problem={problem} />;
  if (!latest.current) return problem ? chooser : <Loading />;
  const file = <Download rules={latest.current} disabled={!settled} />;
  return <Arbiter rules={latest.current} site={{ chooser, download: file, settled }} />;
}

export function Served(): JSX.Element {
  return (
    <Loaded request={useRequest(api.games)}>
      {(list) => {
        const games = list.games.filter(({ arbiter }) => arbiter === 'needed');
        return games[0] ? (
          <Chosen games={games} usual={games[0]} />
        ) : (
          <p>{t('arbiter.unsuited')}</p>
        );
      }}
    </Loaded>
  );
}
