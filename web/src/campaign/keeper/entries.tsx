// Entering the result of a battle that was fought with a real set, and undoing a wrong entry.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CampaignBattle } from '../../api/campaign';
import type { Seat } from '../../api/types';
import { t } from '../../text';
import { Confirm } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import type { Desk } from '../desk';
import { SideSign } from '../map/markers';
import { outcomeOf, SEATS, sideName } from '../words';

export function ResultButtons(props: { desk: Desk; battle: CampaignBattle }): JSX.Element | null {
  const { live, task, order } = props.desk;
  const [seat] = live.held;
  if (seat === undefined) return null;
  const enter = (winner: Seat): void =>
    task.run(() => order(seat, { type: 'result', battle: props.battle.number, winner }));
  return (
    <fieldset class="field">
      <legend class="field-label">{t('campaign.result')}</legend>
      <div class="actions">
        {SEATS.map((winner) => (
          <button
            key={winner}
            type="button"
            class="button"
            disabled={task.busy}
            onClick={() => enter(winner)}
          >
            <SideSign seat={winner} />
            {t('campaign.result.won', { side: sideName(winner) })}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** Takes back the latest entry: the target of the battle in hand, or else the last result. */
export function UndoButton({ desk }: { desk: Desk }): JSX.Element | null {
  const { map, live, campaign, task } = desk;
  const [asking, setAsking] = useState(false);
  const [seat] = live.held;
  const entry = campaign.undoable.includes('target') ? 'target' : campaign.undoable[0];
  if (seat === undefined || entry === undefined) return null;

  const last = campaign.log[campaign.log.length - 1];
  const battle = campaign.log.length + (entry === 'target' ? 1 : 0);
  const text =
    entry === 'result' && last
      ? t('campaign.undo.result.text', { outcome: outcomeOf(map, last) })
      : t('campaign.undo.target.text', { side: sideName(campaign.attacker) });
  return (
    <>
      <button
        type="button"
        class="button quiet"
        disabled={task.busy}
        onClick={() => setAsking(true)}
      >
        <Icon name="undo" />
        {t(`campaign.undo.${entry}`)}
      </button>
      {asking && (
        <Confirm
          title={t(`campaign.undo.${entry}.title`, { number: battle })}
          text={text}
          action={t('campaign.undo')}
          onConfirm={() => task.run(() => desk.order(seat, { type: 'undo', battle, entry }))}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
