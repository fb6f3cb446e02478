import './guide.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Rules } from '../api/types';
import { NewGameDialog } from '../newgame/NewGameDialog';
import { t } from '../text';
import { useAnnouncement } from '../ui/announce';

interface Props {
  /** From 1. Beyond `steps` the lesson is over. */
  step: number;
  steps: number;
  text: string;
  /** What to do now, in a few words. */
  task?: string;
  children?: ComponentChildren;
}

export function Coach({ step, steps, text, task = '', children }: Props): JSX.Element {
  const title = step > steps ? t('guide.done') : t('guide.step', { step, steps });
  useAnnouncement(text);
  useAnnouncement(task);
  return (
    <section class="tutor" aria-label={t('guide.coach')}>
      <header>
        <h2>{title}</h2>
        <progress aria-hidden="true" max={steps} value={step - 1} />
      </header>
      <p>{text}</p>
      {task && <p class="tutor-task">{task}</p>}
      {children}
    </section>
  );
}

/** Where to go once the lesson is over. */
export function NextSteps({ rules }: { rules: Rules }): JSX.Element {
  const [starting, setStarting] = useState(false);
  return (
    <div class="actions">
      <button type="button" class="button primary" onClick={() => setStarting(true)}>
        {t('guide.play')}
      </button>
      <a class="button" href={`/rules/${rules.name}`}>
        {t('guide.rules')}
      </a>
      {starting && (
        <NewGameDialog game={rules.name} opponent="computer" onClose={() => setStarting(false)} />
      )}
    </div>
  );
}

export function LeaveLink(): JSX.Element {
  return (
    <a class="button" href="/">
      {t('guide.leave')}
    </a>
  );
}
