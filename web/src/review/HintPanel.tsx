// Hints and odds during a game against the computer.
import './advice.css';
import type { JSX } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import { explain } from '../api/explain';
import { useRequest } from '../api/useRequest';
import type { HintProps } from '../table/Hints';
import { t } from '../text';
import { Switch } from '../ui/Switch';
import { reviewApi } from './api';
import { useGuesses } from './odds';
import { useAdviceOverlay } from './useAdviceOverlay';
import { moveText, percent } from './words';

export function HintPanel({ session, overlay: drawn }: HintProps): JSX.Element {
  const { rules, live, history, choices } = session;
  const { id, takebacks } = live.table;
  const turn = choices.length > 0 ? `${takebacks}/${live.view.state.ply}` : null;
  // The button that fetched this part was itself a request for a hint.
  const [askedAt, setAskedAt] = useState(turn);
  const [showsOdds, setShowsOdds] = useState(false);
  const asking = turn !== null && turn === askedAt ? turn : null;

  const hint = useRequest(
    useCallback(() => (asking === null ? Promise.resolve(null) : reviewApi.hint(id)), [id, asking]),
  );
  const { guesses, error } = useGuesses(rules, history.shown, showsOdds);
  const [overlay, dialog] = useAdviceOverlay(rules, guesses, [
    { move: hint.value?.move ?? null, kind: 'better' },
  ]);
  useEffect(() => drawn.set(overlay), [drawn, overlay]);
  useEffect(() => () => drawn.set(null), [drawn]);

  const problem = hint.error ?? error;
  return (
    <div class="hint-panel">
      <button
        type="button"
        class="button"
        disabled={turn === null}
        onClick={() => (hint.error ? hint.retry() : setAskedAt(turn))}
      >
        {t('action.hint')}
      </button>
      <Switch label={t('study.odds.show')} on={showsOdds} onChange={setShowsOdds} />
      <p class="small" role="status">
        {hint.value
          ? t('study.hint', {
              move: moveText(rules, live.view, hint.value.move),
              chance: percent(hint.value.chance),
            })
          : asking !== null && !hint.error && t('study.hint.thinking')}
      </p>
      {problem !== undefined && <p class="notice danger small">{explain(problem)}</p>}
      {dialog}
    </div>
  );
}
