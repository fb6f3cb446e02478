import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../text';
import { Dialog } from '../../ui/Dialog';
import { PASSING_ORDERS, type Passing } from './passing';

export function PassingField({ order, setOrder }: Passing): JSX.Element | null {
  const [open, setOpen] = useState(false);
  if (order === undefined) return null;
  return (
    <div class="passing small">
      <span class="muted">{t('legends.passing.title')}</span>
      <button type="button" class="button quiet" onClick={() => setOpen(true)}>
        {t(`legends.passing.${order}`)}
      </button>
      {open && (
        <Dialog title={t('legends.passing.title')} onClose={() => setOpen(false)}>
          <p>{t('legends.passing.lead')}</p>
          {PASSING_ORDERS.map((each) => (
            <label key={each} class="tick passing-order">
              <input
                type="radio"
                name="passing"
                checked={each === order}
                onChange={() => setOrder(each)}
              />
              <span>
                <strong>{t(`legends.passing.${each}`)}</strong>
                <span class="setting-hint muted small">{t(`legends.passing.${each}.hint`)}</span>
              </span>
            </label>
          ))}
        </Dialog>
      )}
    </div>
  );
}
