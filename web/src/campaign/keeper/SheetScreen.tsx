// The sheet to lay beside a real board: the battle's special rules, and the armies to pick out.
import './sheet.css';
import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { Army, CampaignBattle } from '../../api/campaign';
import type { Rank, Rules, Seat } from '../../api/types';
import { useRequest } from '../../api/useRequest';
import { cardName, cardOf, nationName, raceName, slotName } from '../../legends/cards/names';
import { describePower } from '../../legends/cards/powerText';
import { t } from '../../text';
import { Icon } from '../../ui/Icon';
import { Loaded } from '../../ui/Loaded';
import { Segmented } from '../../ui/Segmented';
import { Switch } from '../../ui/Switch';
import { ArmyNotes, StandIns } from '../ArmyNotes';
import type { Desk } from '../desk';
import { SideSign } from '../map/markers';
import { BackToMap } from '../panels/controls';
import { SpecialRules } from '../panels/SpecialRules';
import { campaignApi } from '../requests';
import { enemyOf, kindName, ofSeat, sideName, territoryOf } from '../words';

interface Props {
  desk: Desk;
  battle: CampaignBattle;
  rules: Rules;
}

function PieceRow(props: { rules: Rules; rank: Rank; withPowers: boolean }): JSX.Element {
  const { rules, rank, withPowers } = props;
  const { slot, race, nation, powers } = cardOf(rules, rank);
  return (
    <tr>
      <th scope="row">{slotName(slot)}</th>
      <td>
        <strong>{cardName(rules, rank)}</strong>{' '}
        <span class="muted">
          {t('campaign.sheet.kin', { race: raceName(race), nation: nationName(rules, nation) })}
        </span>
        {withPowers && (
          <p>{powers.map((power) => describePower(rules, power)).join(t('common.space'))}</p>
        )}
      </td>
    </tr>
  );
}

interface ArmyProps extends Props {
  seat: Seat;
  /** Null if it is not in, or is not to be shown. */
  army: Army | null;
  withPowers: boolean;
}

function SheetArmy({ desk, battle, rules, seat, army, withPowers }: ArmyProps): JSX.Element {
  const role = seat === battle.attacker ? 'campaign.attacksWith' : 'campaign.defendsWith';
  const title = t(role, { side: sideName(seat), count: ofSeat(battle.demands, seat).size });
  return (
    <section class="sheet-army" aria-label={title}>
      <h2>
        <SideSign seat={seat} /> {title}
      </h2>
      <ArmyNotes desk={desk} battle={battle} seat={seat} />
      {army ? (
        <>
          <StandIns desk={desk} standIns={army.stand_ins} />
          <table>
            <tbody>
              {army.ranks.map((rank, index) => (
                <PieceRow key={index} rules={rules} rank={rank} withPowers={withPowers} />
              ))}
            </tbody>
          </table>
        </>
      ) : (
        <p class="muted small">
          {t(battle.ready.includes(seat) ? 'campaign.sheet.secret' : 'campaign.sheet.unbuilt')}
        </p>
      )}
    </section>
  );
}

/** The armies of the seats on this screen, by seat. */
function useArmies({ live }: Desk, battle: CampaignBattle): () => Promise<Map<Seat, Army | null>> {
  const { id } = live.table;
  const seats = JSON.stringify(live.held.filter((seat) => battle.ready.includes(seat)));
  return useCallback(async () => {
    const armies = new Map<Seat, Army | null>();
    for (const seat of JSON.parse(seats) as Seat[]) {
      const { campaign } = await campaignApi.seenBy(id, seat);
      armies.set(seat, ofSeat(campaign.armies, seat));
    }
    return armies;
  }, [id, seats]);
}

export function SheetScreen(props: Props): JSX.Element {
  const { desk, battle } = props;
  const { map, live } = desk;
  const request = useRequest(useArmies(desk, battle));
  const [only, setOnly] = useState<Seat | 'both'>('both');
  const [withPowers, setWithPowers] = useState(false);
  const territory = territoryOf(map, battle.territory);

  return (
    <div class="page reading">
      <div class="sheet-controls">
        <BackToMap desk={desk} />
        {live.held.length > 1 && (
          <Segmented<Seat | 'both'>
            label={t('campaign.sheet.lists')}
            segments={[
              { value: 'both', label: t('campaign.sheet.both') },
              ...live.held.map((seat) => ({ value: seat, label: sideName(seat) })),
            ]}
            value={only}
            onChange={setOnly}
          />
        )}
        <Switch label={t('campaign.sheet.powers')} on={withPowers} onChange={setWithPowers} />
        <button type="button" class="button primary" onClick={() => print()}>
          <Icon name="print" />
          {t('campaign.sheet.print')}
        </button>
      </div>
      <Loaded request={request}>
        {(armies) => (
          <article class="sheet card">
            <header>
              <p class="muted small">
                {map.title} ·{' '}
                {t('campaign.battleTitle', { number: battle.number, kind: kindName(territory) })}
              </p>
              <h1>
                {t('campaign.attacks', { side: sideName(battle.attacker), place: territory.name })}
              </h1>
            </header>
            <SpecialRules roster={desk.roster} battle={battle} />
            <div class="sheet-armies">
              {[battle.attacker, enemyOf(battle.attacker)].map((seat) => (
                <SheetArmy
                  key={seat}
                  {...props}
                  seat={seat}
                  army={only === 'both' || only === seat ? (armies.get(seat) ?? null) : null}
                  withPowers={withPowers}
                />
              ))}
            </div>
            <footer class="muted small">{map.credit}</footer>
          </article>
        )}
      </Loaded>
    </div>
  );
}
