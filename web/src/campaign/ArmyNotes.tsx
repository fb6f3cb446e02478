// What the campaign asks of one side's army, beyond its shape.
import type { JSX } from 'preact';
import type { ArmyDemands, CampaignBattle, StandIn } from '../api/campaign';
import { CASTLE_SLOT } from '../api/legends';
import type { Rank, Seat } from '../api/types';
import { cardLabel, cardName, cardOf } from '../legends/cards/names';
import { listOf, t } from '../text';
import type { Desk } from './desk';
import { banLines } from './panels/Standings';
import { ofSeat, racesName, territoryOf } from './words';

function quotaLine({ races, count, command, short }: NonNullable<ArmyDemands['quota']>): string {
  const values = { count, races: racesName(races, 'or') };
  if (count === 0) return t('campaign.demand.noQuota', values);
  const demand = t(command ? 'campaign.demand.quotaCommand' : 'campaign.demand.quota', values);
  return short ? t('campaign.demand.short', { demand }) : demand;
}

interface Props {
  desk: Desk;
  battle: CampaignBattle;
  seat: Seat;
}

export function ArmyNotes({ desk, battle, seat }: Props): JSX.Element | null {
  const { castles, quota, borrow } = ofSeat(battle.demands, seat);
  const atHome = territoryOf(desk.map, battle.territory).home === seat;
  const castle = listOf(
    castles.map((rank) => cardName(desk.roster, rank)),
    'or',
  );
  const lines = [
    castle && t(atHome ? 'campaign.demand.castle' : 'campaign.demand.ownCastle', { castle }),
    quota && quotaLine(quota),
    ...banLines(desk, seat),
    borrow > 0 && t('campaign.demand.borrow', { count: borrow }),
  ].filter(Boolean);
  if (lines.length === 0) return null;
  return (
    <ul class="notice points small" aria-label={t('campaign.demands')}>
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}

export function StandIns(props: { desk: Desk; standIns: StandIn[] }): JSX.Element | null {
  const { roster, campaign } = props.desk;
  if (props.standIns.length === 0) return null;
  const labelOf = (rank: Rank): string =>
    (cardOf(roster, rank).slot === CASTLE_SLOT ? cardName : cardLabel)(roster, rank);
  return (
    <div class="notice warning small">
      <strong>{campaign.keeper ? t('campaign.standIns') : t('campaign.borrowed')}</strong>
      <ul class="points">
        {props.standIns.map(({ rank, stand_in: standIn }, index) => {
          const piece = labelOf(rank);
          if (!campaign.keeper) return <li key={index}>{piece}</li>;
          return (
            <li key={index}>
              {standIn === null
                ? t('campaign.standIn.none', { piece })
                : t('campaign.standIn', { piece, standIn: labelOf(standIn) })}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
