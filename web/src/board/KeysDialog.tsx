import type { JSX } from 'preact';
import { t } from '../text';
import { Dialog } from '../ui/Dialog';

const KEYS = [
  ['arrows', ['←', '↑', '→', '↓']],
  ['enter', ['Enter', 'Space']],
  ['cancel', ['Esc']],
  ['next', ['N']],
  ['enemy', ['E']],
  ['last', ['L']],
  ['inspect', ['G']],
  ['repeat', ['R']],
] as const;

export function KeysDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t('keys.title')} onClose={onClose}>
      <p class="muted">{t('keys.lead')}</p>
      <dl class="keys">
        {KEYS.map(([job, keys]) => (
          <div key={job}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{t(`keys.${job}`)}</dd>
          </div>
        ))}
      </dl>
      <p class="muted small">
        {t('keys.backwards')} {t('keys.history')}
      </p>
    </Dialog>
  );
}
