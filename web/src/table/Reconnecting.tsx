import type { JSX } from 'preact';
import { t } from '../text';
import { Spoken } from '../ui/Announcer';

export function Reconnecting(): JSX.Element {
  return (
    <p class="reconnecting notice warning">
      <Spoken text={t('status.reconnecting')} />
    </p>
  );
}
