// What a player can do at any time.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../api/types';
import { useTask } from '../../api/useRequest';
import { useOpenInvitation } from '../../table/Invitation';
import { t } from '../../text';
import { Dialog } from '../../ui/Dialog';
import { download } from '../../ui/download';
import { Icon } from '../../ui/Icon';
import type { IconName } from '../../ui/Icon';
import { CampaignRules } from '../CampaignRules';
import { CollectionDialog } from '../Collections';
import { HandOverButton } from '../Delegation';
import type { Desk } from '../desk';
import { campaignApi } from '../requests';
import { SeatLinkDialog } from '../SeatLink';
import { enemyOf, sideName } from '../words';
import { ProblemNotice, SeatField } from './controls';

function Tool(props: { icon: IconName; label: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="button" onClick={props.onClick}>
      <Icon name={props.icon} />
      {props.label}
    </button>
  );
}

function ConcedeDialog(props: { desk: Desk; seat: Seat; onClose: () => void }): JSX.Element {
  const { desk, onClose } = props;
  const [seat, setSeat] = useState(props.seat);

  function concede(): void {
    onClose();
    desk.task.run(() => desk.order(seat, { type: 'concede' }));
  }

  return (
    <Dialog title={t('campaign.concede.title')} onClose={onClose}>
      <SeatField seats={desk.live.held} value={seat} onChange={setSeat} />
      <p>{t('campaign.concede.text', { side: sideName(enemyOf(seat)) })}</p>
      <div class="row dialog-actions">
        <button type="button" class="button" onClick={onClose}>
          {t('common.cancel')}
        </button>
        <button type="button" class="button danger" onClick={concede}>
          {t('campaign.concede.as', { side: sideName(seat) })}
        </button>
      </div>
    </Dialog>
  );
}

export function Tools({ desk }: { desk: Desk }): JSX.Element {
  const { map, live, campaign, due } = desk;
  const [open, setOpen] = useState<'rules' | 'collection' | 'seat' | 'concede' | null>(null);
  const [partial, setPartial] = useState(false);
  const exporting = useTask();
  const share = useOpenInvitation();
  const close = (): void => setOpen(null);
  const seat = campaign.phase === 'over' ? undefined : (due[0] ?? live.held[0]);
  const invites = seat !== undefined && live.table.seats.some(({ kind }) => kind === 'open');

  async function exportSave(): Promise<void> {
    const file = await campaignApi.save(live.table.id);
    download(file.name, new Blob([file.text], { type: 'text/plain' }));
    setPartial(file.partial);
  }

  return (
    <div class="campaign-tools">
      <Tool icon="book" label={t('help.rules')} onClick={() => setOpen('rules')} />
      <Tool icon="people" label={t(invites ? 'invite.title' : 'campaign.share')} onClick={share} />
      {seat !== undefined && (
        <>
          <HandOverButton desk={desk} seat={seat} />
          <Tool
            icon="open"
            label={t('campaign.collection')}
            onClick={() => setOpen('collection')}
          />
        </>
      )}
      <Tool
        icon="download"
        label={t('campaign.export')}
        onClick={() => exporting.run(exportSave)}
      />
      {live.held.length > 0 && (
        <Tool icon="link" label={t('campaign.seatLink')} onClick={() => setOpen('seat')} />
      )}
      {seat !== undefined && (
        <Tool icon="flag" label={t('campaign.concede')} onClick={() => setOpen('concede')} />
      )}
      <ProblemNotice text={exporting.problem} />
      {partial && <p class="notice warning small">{t('campaign.export.partial')}</p>}

      {open === 'rules' && (
        <Dialog title={t('campaign.rules')} wide onClose={close}>
          <CampaignRules map={map} />
        </Dialog>
      )}
      {open === 'seat' && <SeatLinkDialog table={live.table.id} onClose={close} />}
      {open === 'collection' && seat !== undefined && (
        <CollectionDialog desk={desk} seat={seat} onClose={close} />
      )}
      {open === 'concede' && seat !== undefined && (
        <ConcedeDialog desk={desk} seat={seat} onClose={close} />
      )}
    </div>
  );
}
