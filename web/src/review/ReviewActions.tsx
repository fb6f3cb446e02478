import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api/client';
import type { TableSession } from '../table/useSession';
import { t } from '../text';
import { Icon } from '../ui/Icon';
import { PlayOnDialog } from './PlayOnDialog';

/** The ways to end a game that leave a position to play on from. */
const CALLS = ['resignation', 'timeout', 'abandoned', 'forfeit', 'agreement'];

export function PlayOnButtons({ session }: { session: TableSession }): JSX.Element {
  const { live, history } = session;
  const [open, setOpen] = useState<'resume' | 'playOn' | null>(null);
  const { phase, reason } = live.view.state;
  const finished = phase === 'over';
  const playable = history.inPast || !finished || CALLS.includes(reason ?? '');
  return (
    <div class="actions">
      {!finished && (
        <button type="button" class="button primary" onClick={() => setOpen('resume')}>
          {t('study.resume')}
        </button>
      )}
      <button type="button" class="button" disabled={!playable} onClick={() => setOpen('playOn')}>
        {t('study.playOn')}
      </button>
      {open && (
        <PlayOnDialog
          session={session}
          ply={open === 'resume' ? history.lastPly : history.ply}
          title={t(`study.${open}`)}
          onClose={() => setOpen(null)}
        />
      )}
    </div>
  );
}

export function ReviewLinks({ session: { live } }: { session: TableSession }): JSX.Element {
  const { id, replay } = live.table;
  return (
    <div class="actions">
      {!replay && (
        <a class="button" href={`/t/${id}`}>
          {t('study.backToTable')}
        </a>
      )}
      {live.view.state.phase === 'over' && (
        <a class="button" href={api.recordUrl(id)} download>
          <Icon name="download" />
          {t('action.download')}
        </a>
      )}
    </div>
  );
}
