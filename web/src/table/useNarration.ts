import { t } from '../text';
import { useAnnouncement } from '../ui/announce';
import { statusText } from './Status';
import type { TableSession } from './useSession';

/** Tells a screen reader what the ply on the board did, and then whose turn it is or who won. */
export function useNarration(session: TableSession, sentences: readonly string[]): void {
  const { history } = session;
  const { ply } = history.shown.view.state;
  const past = ply === 0 ? [t('spoken.start')] : sentences;
  const told = history.inPast ? past : [...sentences, statusText(session)];
  useAnnouncement(told.join(' '), ply);
}
