// The way in to hints and odds, whose code is fetched only if they are wanted.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { OverlayContext } from '../board/overlay';
import type { Overlay } from '../board/overlay';
import { useStore } from '../storage/store';
import type { Store } from '../storage/store';
import { t } from '../text';
import { lazy } from '../ui/lazy';
import type { TableSession } from './useSession';

export interface HintProps {
  session: TableSession;
  /** Carries the hint's drawing to the board, without drawing the whole table again. */
  overlay: Store<Overlay | null>;
}

const HintPanel = lazy('review', async () => (await import('../review/HintPanel')).HintPanel);

export function newOverlayStore(): Store<Overlay | null> {
  let overlay: Overlay | null = null;
  let listener: (() => void) | undefined;
  return {
    get: () => overlay,
    set(next) {
      overlay = next;
      listener?.();
    },
    subscribe(next) {
      listener = next;
      return () => (listener = undefined);
    },
  };
}

type BoardProps = Pick<HintProps, 'overlay'> & { children: ComponentChildren };

export function HintedBoard({ overlay, children }: BoardProps): JSX.Element {
  return <OverlayContext.Provider value={useStore(overlay)}>{children}</OverlayContext.Provider>;
}

/** The server has the last word; this only keeps the button from where it would be refused. */
function offersHints({ rules, live, you, host }: TableSession): boolean {
  const { table, view } = live;
  const alone = table.seats.every(({ kind }, seat) => seat === you || kind === 'bot');
  const casual = !host && rules.shows_aids && !table.fixture;
  return you !== undefined && alone && casual && view.state.phase === 'play';
}

export function Hints(props: HintProps): JSX.Element | null {
  const [wanted, setWanted] = useState(false);
  if (!offersHints(props.session)) return null;
  if (wanted) return <HintPanel {...props} />;
  return (
    <button type="button" class="button" onClick={() => setWanted(true)}>
      {t('action.hint')}
    </button>
  );
}
