// Handing battles and choices to a bot, and taking them back.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Duty } from '../api/campaign';
import type { Seat } from '../api/types';
import { LevelField } from '../newgame/LevelField';
import { botOfLevel, lastLevel } from '../storage/level';
import { listOf, t } from '../text';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { Switch } from '../ui/Switch';
import { dutiesOf } from './desk';
import type { Desk } from './desk';
import { SeatField } from './panels/controls';
import { sideName } from './words';

const WHOLE_CAMPAIGN: Duty[] = ['targets', 'armies', 'skirmishes', 'castles'];

function hasWholeCampaign(duties: Duty[]): boolean {
  return WHOLE_CAMPAIGN.every((duty) => duties.includes(duty));
}

export function delegate(desk: Desk, seat: Seat, duties: Duty[]): void {
  const bot = botOfLevel(lastLevel.get());
  desk.task.run(() => desk.order(seat, { type: 'delegate', bot, duties }));
}

function battleInHand({ campaign }: Desk): boolean {
  return campaign.phase === 'armies' || campaign.phase === 'battle';
}

/** A keeper's battles are fought on a real table, so only the choices before them can be handed over. */
function dutiesOnOffer(desk: Desk): Duty[] {
  if (desk.campaign.keeper) return ['targets', 'armies'];
  return battleInHand(desk) ? ['battle', ...WHOLE_CAMPAIGN] : WHOLE_CAMPAIGN;
}

interface Props {
  desk: Desk;
  seat: Seat;
}

function DutyForm({ desk, seat, onClose }: Props & { onClose: () => void }): JSX.Element {
  const handed = dutiesOf(desk.campaign, seat);
  const offered = dutiesOnOffer(desk);
  const fresh = handed.length === 0 && offered.includes('battle');
  const [duties, setDuties] = useState<Duty[]>(fresh ? ['battle'] : handed);

  function set(changed: Duty[], on: boolean): void {
    setDuties(offered.filter((duty) => (changed.includes(duty) ? on : duties.includes(duty))));
  }

  function submit(event: Event): void {
    event.preventDefault();
    onClose();
    delegate(
      desk,
      seat,
      offered.filter((duty) => duties.includes(duty)),
    );
  }

  return (
    <form class="stack" onSubmit={submit}>
      <div>
        {offered.map((duty) => (
          <Switch
            key={duty}
            label={t(`campaign.duty.${duty}.label`)}
            on={duties.includes(duty)}
            onChange={(on) => set([duty], on)}
          />
        ))}
        {!desk.campaign.keeper && (
          <Switch
            label={t('campaign.duty.all.label')}
            on={hasWholeCampaign(duties)}
            onChange={(on) => set(WHOLE_CAMPAIGN, on)}
          />
        )}
      </div>
      <LevelField />
      <button
        type="submit"
        class="button primary"
        disabled={duties.length === 0 && handed.length === 0}
      >
        {duties.length === 0 && handed.length > 0 ? t('campaign.takeBack') : t('campaign.handOver')}
      </button>
    </form>
  );
}

export function HandOverButton({ desk, seat: firstSeat }: Props): JSX.Element {
  const [seat, setSeat] = useState<Seat | null>(null);
  const close = (): void => setSeat(null);
  return (
    <>
      <button type="button" class="button" onClick={() => setSeat(firstSeat)}>
        <Icon name="computer" />
        {t('campaign.handOver.open')}
      </button>
      {seat !== null && (
        <Dialog title={t('campaign.handOver.title')} onClose={close}>
          <p class="muted">{t('campaign.handOver.text')}</p>
          <SeatField seats={desk.live.held} value={seat} onChange={setSeat} />
          <DutyForm key={seat} desk={desk} seat={seat} onClose={close} />
        </Dialog>
      )}
    </>
  );
}

function dutiesName(duties: Duty[]): string {
  if (hasWholeCampaign(duties)) return t('campaign.duty.all');
  return listOf(
    duties.map((duty) => t(`campaign.duty.${duty}`)),
    'and',
  );
}

/** Says what the computer does for each side on this screen, with the way to stop it. */
export function HandedOver({ desk }: { desk: Desk }): JSX.Element {
  const { live, campaign } = desk;
  const seats = live.held.filter(
    (seat) => campaign.phase !== 'over' && dutiesOf(campaign, seat).length > 0,
  );
  return (
    <>
      {seats.map((seat) => (
        <div key={seat} class="offer notice small">
          <p>
            {t('campaign.handedOver', {
              side: sideName(seat),
              duties: dutiesName(dutiesOf(campaign, seat)),
            })}
          </p>
          <button type="button" class="button" onClick={() => delegate(desk, seat, [])}>
            {t('campaign.takeBack')}
          </button>
        </div>
      ))}
    </>
  );
}
