import type { JSX } from 'preact';
import type { Rules } from '../api/types';
import { choiceLabel, optionLabel } from '../games/names';
import { t } from '../text';

/** How this table's rules differ from the usual ones, so that a guest is not caught out. */
export function ChangedOptions({ rules }: { rules: Rules }): JSX.Element | null {
  const changed = rules.options.filter(({ value, usual }) => value !== usual);
  if (changed.length === 0) return null;
  return (
    <div class="notice small">
      <strong>{t('table.changedOptions')}</strong>
      <ul class="changed-options">
        {changed.map((option) => (
          <li key={option.name}>
            {t('table.changedOption', {
              option: optionLabel(option),
              value: choiceLabel(option, option.value),
            })}
          </li>
        ))}
      </ul>
    </div>
  );
}
