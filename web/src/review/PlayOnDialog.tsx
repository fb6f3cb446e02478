import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TableSession } from '../table/useSession';
import { t } from '../text';
import { Dialog } from '../ui/Dialog';
import { Segmented } from '../ui/Segmented';
import { reviewApi } from './api';
import { StartForm } from './StartForm';

interface Props {
  session: TableSession;
  ply: number;
  title: string;
  onClose: () => void;
}

export function PlayOnDialog({ session, ply, title, onClose }: Props): JSX.Element {
  const { rules, live, history, you } = session;
  const [deal, setDeal] = useState<'kept' | 'again'>('kept');
  const { state } = (ply === history.lastPly ? live : history.shown).view;
  return (
    <Dialog title={title} onClose={onClose}>
      <StartForm
        rules={rules}
        seat={you ?? state.to_move ?? 0}
        open={(seats, seat, opponent) => {
          const again = deal === 'again' && opponent === 'computer';
          return reviewApi.playOn(live.table.id, {
            ply,
            seats,
            redeal_for: again ? seat : undefined,
          });
        }}
      >
        <Segmented
          label={t('study.deal')}
          hint={t(`study.deal.${deal}.hint`)}
          segments={(['kept', 'again'] as const).map((value) => ({
            value,
            label: t(`study.deal.${value}`),
          }))}
          value={deal}
          onChange={setDeal}
        />
      </StartForm>
    </Dialog>
  );
}
