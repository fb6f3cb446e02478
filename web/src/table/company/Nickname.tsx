import './company.css';
import type { JSX } from 'preact';
import { createStore, useStore } from '../../storage/store';
import { t } from '../../text';

const MOST_LETTERS = 20;

export const nickname = createStore<string>({
  name: 'nickname',
  version: 1,
  revive: (stored) => (typeof stored === 'string' ? stored : ''),
});

export function NicknameField({ onDone }: { onDone?: (name: string) => void }): JSX.Element {
  return (
    <label class="setting nickname">
      <span>{t('talk.nickname')}</span>
      <input
        class="input"
        maxLength={MOST_LETTERS}
        placeholder={t('talk.optional')}
        value={useStore(nickname)}
        onInput={(event) => nickname.set(event.currentTarget.value)}
        onChange={(event) => onDone?.(event.currentTarget.value)}
      />
    </label>
  );
}
