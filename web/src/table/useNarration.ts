import { useLayoutEffect } from 'preact/hooks';
import { usePreferences } from '../storage/preferences';
import { t } from '../text';
import { announceNews, forgetAnnouncements } from '../ui/announce';
import { statusText } from './Status';
import type { TableSession } from './useSession';

/** Tells a screen reader what the ply on the board did, and then whose turn it is or who won. */
export function useNarration(session: TableSession, sentences: readonly string[]): void {
  const { history } = session;
  const { ply } = history.shown.view.state;
  const past = ply === 0 ? [t('spoken.start')] : sentences;
  const told = history.inPast ? past : [...sentences, statusText(session)];
  const text = told.join(' ');
  const { memoryMode } = usePreferences();
  useLayoutEffect(() => forgetAnnouncements, [memoryMode]);
  // At once, so that no ply is missed, and each is told before what it leads to.
  useLayoutEffect(() => announceNews(text), [text, ply]);
}
