// The pages about one game that need no table: its rules, and its setup editor.
import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { api } from '../api/client';
import type { Rules } from '../api/types';
import { useRequest } from '../api/useRequest';
import type { Request } from '../api/useRequest';
import { engineOf } from '../engines';
import { gameTitle } from '../games/names';
import { LearnLink } from '../guide/LearnLink';
import { NewGameDialog } from '../newgame/NewGameDialog';
import { currentLanguage, t } from '../text';
import { Loaded, Problem } from '../ui/Loaded';
import { useTitle } from '../ui/useTitle';

function useRules(game: string): Request<Rules> {
  return useRequest(useCallback(() => api.rules({ game }), [game]));
}

function RulesOf({ rules }: { rules: Rules }): JSX.Element {
  const [starting, setStarting] = useState(false);
  const { RulesPage } = engineOf(rules);
  useTitle(t('home.rulesOf', { game: gameTitle(rules) }));
  return (
    <div class="page reading">
      <RulesPage rules={rules} />
      {currentLanguage() !== 'en' && <p class="muted small">{t('language.machineMade')}</p>}
      <div class="row">
        <button type="button" class="button primary" onClick={() => setStarting(true)}>
          {t('home.playGame', { game: gameTitle(rules) })}
        </button>
        <LearnLink family={rules.family} look="button" />
        {rules.has_setup && (
          <a class="button" href={`/setup/${rules.name}`}>
            {t('home.prepareSetups')}
          </a>
        )}
      </div>
      {starting && <NewGameDialog game={rules.name} onClose={() => setStarting(false)} />}
    </div>
  );
}

export function GameRulesPage({ game }: { game: string }): JSX.Element {
  return <Loaded request={useRules(game)}>{(rules) => <RulesOf rules={rules} />}</Loaded>;
}

function SetupsOf({ rules }: { rules: Rules }): JSX.Element {
  const { Setup } = engineOf(rules);
  const title = t('home.setupsOf', { game: gameTitle(rules) });
  useTitle(title);
  if (!rules.has_setup) return <Problem title={t('home.noSetups', { game: gameTitle(rules) })} />;
  return (
    <Setup rules={rules} seat={0}>
      <h2>{title}</h2>
      <p class="muted">
        {t('home.setupsHint')} <a href={`/workshop/${rules.name}`}>{t('home.workshop')}</a>
      </p>
    </Setup>
  );
}

export function GameSetupPage({ game }: { game: string }): JSX.Element {
  return <Loaded request={useRules(game)}>{(rules) => <SetupsOf rules={rules} />}</Loaded>;
}
