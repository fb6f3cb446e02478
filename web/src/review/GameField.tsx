// For the pages that work on one game at a time, and name it in their address.
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { api, ApiFailure } from '../api/client';
import { explain, explainInDetail } from '../api/explain';
import type { Rules } from '../api/types';
import { useRequest } from '../api/useRequest';
import type { Request } from '../api/useRequest';
import { GameSelect } from '../newgame/GameSelect';
import { redirect } from '../router';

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
    <GameSelect
      games={games}
      game={rules}
      onChange={({ name }) => redirect(`/${section}/${name}`)}
    />
  );
}
