// The battle in hand: what kind it is, whose army is in, and what to do next.
import type { JSX } from 'preact';
import type { CampaignBattle } from '../../api/campaign';
import type { Seat } from '../../api/types';
import { t } from '../../text';
import { Icon } from '../../ui/Icon';
import { delegate } from '../Delegation';
import { botFights, dutiesOf } from '../desk';
import type { Desk } from '../desk';
import { ResultButtons } from '../keeper/entries';
import { SideSign } from '../map/markers';
import { enemyOf, kindName, ofSeat, SEATS, sideName, territoryOf } from '../words';
import { SpecialRules } from './SpecialRules';

interface Props {
  desk: Desk;
  battle: CampaignBattle;
}

function ArmyRow({ desk, battle, seat }: Props & { seat: Seat }): JSX.Element {
  const { live, campaign, due } = desk;
  const ready = battle.ready.includes(seat);
  const mayBuild = campaign.keeper ? live.held.includes(seat) : !ready && due.includes(seat);
  const side = sideName(seat);
  const role = seat === battle.attacker ? 'campaign.attacker' : 'campaign.defender';
  const action = ready ? 'campaign.changeArmy' : 'campaign.buildArmy';
  return (
    <li>
      <SideSign seat={seat} />
      <span class="armies-text">
        <strong>{side}</strong>
        <span class="muted small">{t(role, { count: ofSeat(battle.demands, seat).size })}</span>
      </span>
      {ready && <span class="badge accent">{t('seat.ready')}</span>}
      {!ready && !mayBuild && <span class="badge">{t('campaign.mustering')}</span>}
      {mayBuild && (
        <button
          type="button"
          class={ready ? 'button' : 'button primary'}
          aria-label={t(`${action}.label`, { side })}
          onClick={() => desk.show({ name: 'army', seat })}
        >
          {t(action)}
        </button>
      )}
    </li>
  );
}

function NextSteps({ desk, battle }: Props): JSX.Element | null {
  const { live, campaign, you, show } = desk;
  if (campaign.keeper) {
    return (
      <>
        <button type="button" class="button" onClick={() => show({ name: 'sheet' })}>
          <Icon name="print" />
          {t('campaign.sheet')}
        </button>
        <ResultButtons desk={desk} battle={battle} />
      </>
    );
  }
  if (campaign.phase === 'battle') {
    const fights = live.held.some((seat) => !botFights(live, seat));
    return (
      <>
        {SEATS.every((seat) => botFights(live, seat)) && (
          <p class="muted">{t('campaign.botsFight', { count: live.view.legends?.turns ?? 0 })}</p>
        )}
        <button
          type="button"
          class={fights ? 'button primary' : 'button'}
          onClick={() => show({ name: 'battle' })}
        >
          {fights ? t('campaign.toBattle') : t('campaign.watchBattle')}
        </button>
      </>
    );
  }
  if (you === undefined || botFights(live, you)) return null;
  const handOver = (): void => delegate(desk, you, [...dutiesOf(campaign, you), 'battle']);
  return (
    <button type="button" class="button" disabled={desk.task.busy} onClick={handOver}>
      <Icon name="computer" />
      {t('campaign.autoResolve')}
    </button>
  );
}

export function Briefing({ desk, battle }: Props): JSX.Element {
  const territory = territoryOf(desk.map, battle.territory);
  const title = t('campaign.battleTitle', { number: battle.number, kind: kindName(territory) });
  return (
    <section class="briefing stack" aria-label={title}>
      <h2>{title}</h2>
      <ul class="armies">
        {[battle.attacker, enemyOf(battle.attacker)].map((seat) => (
          <ArmyRow key={seat} desk={desk} battle={battle} seat={seat} />
        ))}
      </ul>
      <NextSteps desk={desk} battle={battle} />
      <details open={!desk.campaign.keeper && desk.due.length > 0}>
        <summary>{t('campaign.specialRules')}</summary>
        <SpecialRules roster={desk.roster} battle={battle} />
      </details>
    </section>
  );
}
