import type { JSX } from 'preact';
import { useAnnouncement } from './announce';

/** The live region that `announce` writes to. */
export function Announcer(): JSX.Element {
  return <div class="visually-hidden" aria-live="polite" data-announcer />;
}

/** Text that is shown, and also announced when it appears or changes. */
export function Spoken({ text }: { text: string }): JSX.Element {
  useAnnouncement(text);
  return <>{text}</>;
}
