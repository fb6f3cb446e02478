// Arranging an army, at a table or with no game open.
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { api } from '../api/client';
import { explain } from '../api/explain';
import type { Rules, Seat, SetupInput } from '../api/types';
import { useTask } from '../api/useRequest';
import { useNaming } from '../art/naming';
import { Board } from '../board/Board';
import { t } from '../text';
import { mirrored, piecesOf } from './army';
import { Arranger, regionOf } from './Arranger';
import { Exchange } from './Exchange';
import { SavedArmies } from './SavedArmies';
import { useArmy, type Workbench } from './useArmy';
import { zoneSentences } from './zones';
import './setup.css';

export interface SetupEditorProps {
  rules: Rules;
  seat: Seat;
  /** Both are absent when no game is open. */
  table?: string;
  onReady?: (setup: SetupInput) => void;
  /** Goes at the top of the panel. */
  children?: ComponentChildren;
}

function Tools({
  bench,
  onReady,
}: Pick<SetupEditorProps, 'onReady'> & { bench: Workbench }): JSX.Element {
  const { rules, seat, army } = bench;
  const naming = useNaming(rules);
  const task = useTask();
  const [exchanging, setExchanging] = useState(false);
  const image = useMemo(() => mirrored(rules, seat, army), [rules, seat, army]);
  const zones = useMemo(() => zoneSentences(rules, seat, naming), [rules, seat, naming]);

  const shuffle = async (): Promise<void> => bench.adopt(await api.suggestSetup(bench.subject));
  return (
    <div class="setup-panel card stack">
      {onReady && (
        <button
          type="button"
          class="button primary setup-ready"
          onClick={() => onReady({ pieces: piecesOf(army) })}
        >
          {t('setup.ready')}
        </button>
      )}
      <div class="setup-tools">
        <button type="button" class="button" onClick={() => task.run(shuffle)}>
          {t('setup.shuffle')}
        </button>
        <button
          type="button"
          class="button"
          disabled={!image}
          onClick={() => image && bench.change(image)}
        >
          {t('setup.mirror')}
        </button>
        <button type="button" class="button" disabled={!bench.undo} onClick={() => bench.undo?.()}>
          {t('setup.undo')}
        </button>
      </div>
      {task.problem && (
        <p class="notice danger" role="alert">
          {task.problem}
        </p>
      )}
      {zones.length > 0 && <p class="muted small">{zones.join(t('common.space'))}</p>}
      <SavedArmies bench={bench} />
      <button type="button" class="button" onClick={() => setExchanging(true)}>
        {t('setup.exchange')}
      </button>
      {exchanging && <Exchange bench={bench} onClose={() => setExchanging(false)} />}
    </div>
  );
}

function Editor({ rules, seat, table, onReady, children }: SetupEditorProps): JSX.Element {
  const { bench, error, retry } = useArmy(rules, seat, table);
  return (
    <div class="setup-editor">
      <div class="setup-head card stack">{children}</div>
      {bench ? (
        <>
          <Arranger bench={bench} />
          <Tools bench={bench} onReady={onReady} />
        </>
      ) : (
        <div class="setup-arranger">
          <Board
            still
            coordinates
            rules={rules}
            pieces={[]}
            bottom={seat}
            region={regionOf(rules, seat)}
          />
          {error !== undefined && (
            <p class="notice danger row" role="alert">
              {explain(error)}
              <button type="button" class="button" onClick={retry}>
                {t('setup.retry')}
              </button>
            </p>
          )}
        </div>
      )}
    </div>
  );
}

export function SetupEditor(props: SetupEditorProps): JSX.Element {
  // A new seat gets a new editor: on a shared screen, nothing of the last army may linger.
  return <Editor key={`${props.table ?? props.rules.name} ${props.seat}`} {...props} />;
}
