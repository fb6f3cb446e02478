// For the pages that work on one game at a time, and name it in their address.
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { api, ApiFailure } from '../api/client';
import { explain, explainInDetail } from '../api/explain';
import type { Rules } from '../api/types';
import { useRequest } from '../api/useRequest';
import type { Request } from '../api/useRequest';
import { familiesOf, gameTitle } from '../home/families';
import { redirect } from '../router';
import { t } from '../text';

const USUAL_GAME = 'stratego';

export function useGameRules(game: string): Request<Rules> {
  return useRequest(useCallback(() => api.rules({ game: game || USUAL_GAME }), [game]));
}

/** For what was typed or opened, where the server's own words name the fault's place. */
export function explainInput(error: unknown): string {
  const detailed = error instanceof ApiFailure && error.message !== error.code;
  return detailed ? explainInDetail(error) : explain(error);
}

export function GameField({ rules, section }: { rules: Rules; section: string }): JSX.Element {
  const games = useRequest(api.games).value?.games ?? [rules];
  return (
    <select
      class="input"
      aria-label={t('new.variant')}
      value={rules.name}
      onChange={(event) => redirect(`/${section}/${event.currentTarget.value}`)}
    >
      {familiesOf(games).map((family) => (
        <optgroup key={family.name} label={family.title}>
          {family.games.map((game) => (
            <option key={game.name} value={game.name}>
              {gameTitle(game)}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
