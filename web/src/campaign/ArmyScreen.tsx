import type { JSX } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import type { ArmyAnswer, CampaignBattle, StandIn } from '../api/campaign';
import type { Rank, Rules, Seat } from '../api/types';
import { useRequest } from '../api/useRequest';
import { ArmyBuilder } from '../legends/army/ArmyBuilder';
import { Cover } from '../table/Cover';
import type { Eyes } from '../table/useEyes';
import { t } from '../text';
import { Loaded } from '../ui/Loaded';
import { ArmyNotes, StandIns } from './ArmyNotes';
import { useViewer } from './desk';
import type { Desk } from './desk';
import { draftOf, keepDraft } from './drafts';
import { BackToMap, OrderProblem } from './panels/controls';
import { campaignApi } from './requests';
import { kindName, ofSeat, sideName, territoryOf } from './words';

interface Props {
  desk: Desk;
  battle: CampaignBattle;
  rules: Rules;
  seat: Seat;
}

function draftKeyOf({ desk, battle, seat }: Props): string {
  return `${desk.live.table.id}/${battle.number}/${battle.territory}/${seat}`;
}

/** The player's own work so far, or else an army that is legal in this battle. */
async function firstArmy(props: Props): Promise<Rank[]> {
  const { desk, seat } = props;
  const { armies, ready_armies: ready } = desk.campaign;
  const legal = ready.find((army) => army.legal);
  const found = draftOf(draftKeyOf(props)) ?? (ofSeat(armies, seat) ?? legal)?.ranks;
  if (found) return found;
  const request = { seat, ranks: ready[0]?.ranks ?? [], fill: true };
  return (await campaignApi.judgeArmy(desk.live.table.id, request)).ranks;
}

function Builder({ initial, ...props }: Props & { initial: Rank[] }): JSX.Element {
  const { desk, battle, rules, seat } = props;
  const { map, live, campaign, task } = desk;
  const { id } = live.table;
  const { bans, collection } = ofSeat(campaign.sides, seat);
  const territory = territoryOf(map, battle.territory);
  const draftKey = draftKeyOf(props);
  const [standIns, setStandIns] = useState<StandIn[]>([]);

  const judge = useCallback(
    async (ranks: Rank[], fill: boolean): Promise<ArmyAnswer> => {
      const answer = await campaignApi.judgeArmy(id, { seat, ranks, fill });
      // Only a legal army is lent what it lacks.
      setStandIns(answer.problems.length === 0 ? answer.stand_ins : []);
      return answer;
    },
    [id, seat],
  );

  async function handIn(ranks: Rank[]): Promise<void> {
    await desk.order(seat, {
      type: 'setup',
      pieces: ranks.map((rank) => ({ rank, square: null })),
    });
    desk.show({ name: 'map' });
  }

  const values = { side: sideName(seat), place: territory.name };
  return (
    <ArmyBuilder
      rules={rules}
      seat={seat}
      judge={judge}
      readyArmies={campaign.ready_armies}
      initial={initial}
      banned={bans.ranks}
      owned={collection.kind === 'listed' ? collection.ranks : undefined}
      onChange={useCallback((ranks: Rank[]) => keepDraft(draftKey, ranks), [draftKey])}
      onReady={(ranks) => task.run(() => handIn(ranks))}
      notes={
        <>
          <ArmyNotes desk={desk} battle={battle} seat={seat} />
          <StandIns desk={desk} standIns={standIns} />
          <OrderProblem desk={desk} />
        </>
      }
    >
      <div class="battle-heading">
        <div>
          <h2>
            {seat === battle.attacker
              ? t('campaign.attacks', values)
              : t('campaign.defends', values)}
          </h2>
          <p class="muted small">{kindName(territory)}</p>
        </div>
        <BackToMap desk={desk} />
      </div>
    </ArmyBuilder>
  );
}

function OpenedBuilder(props: Props): JSX.Element {
  const [load] = useState(() => () => firstArmy(props));
  const request = useRequest(load);
  return <Loaded request={request}>{(initial) => <Builder {...props} initial={initial} />}</Loaded>;
}

/** Army lists are secret, so a shared screen is covered first. A keeper's is not: it prints them. */
export function ArmyScreen(props: Props): JSX.Element {
  const { desk, rules, seat } = props;
  const usesCover = desk.you === undefined && !desk.campaign.keeper;
  const [lifted, setLifted] = useState(!usesCover);
  useViewer(desk.connection, lifted ? seat : undefined);
  useEffect(() => {
    const dropCover = (): void => setLifted(!usesCover);
    addEventListener('pagehide', dropCover);
    return () => removeEventListener('pagehide', dropCover);
  }, [usesCover]);

  if (lifted && desk.live.viewer === seat) return <OpenedBuilder {...props} />;
  const eyes: Eyes = {
    covered: true,
    due: lifted ? undefined : seat,
    usesCover,
    reviewing: false,
    choose: () => setLifted(true),
  };
  return <Cover rules={rules} live={desk.live} eyes={eyes} />;
}
