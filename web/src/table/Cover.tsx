import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Rules, Snapshot } from '../api/types';
import { engineOf } from '../engines';
import { t } from '../text';
import { Icon } from '../ui/Icon';
import { seatName } from './names';
import type { Eyes } from './useEyes';

/** A late tap that was meant for the board must not lift the next player's cover. */
const ARMING_MS = 600;

interface Props {
  rules: Rules;
  live: Snapshot;
  eyes: Eyes;
}

/** Drawn in place of the game, not over it: no piece is in the page while it shows. */
export function Cover({ rules, live, eyes }: Props): JSX.Element {
  const { due, choose } = eyes;
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), ARMING_MS);
    return () => clearTimeout(timer);
  }, []);
  if (due === undefined || eyes.reviewing) return <section class="cover" />;
  const side = seatName(rules, live, due);
  const settingUp = live.view.state.phase === 'setup';
  const task = engineOf(rules).inMidTurn?.(live.view) ? 'status.toDecide' : 'status.toMove';
  return (
    <section class="cover">
      <Icon name="hidden" />
      <h1>{settingUp ? t('cover.setup', { side }) : t(task, { side })}</h1>
      <p class="muted">{t('cover.hint', { side })}</p>
      <button
        type="button"
        class="button primary"
        disabled={!armed}
        data-focus
        onClick={() => choose(due)}
      >
        {t('cover.lift', { side })}
      </button>
    </section>
  );
}
