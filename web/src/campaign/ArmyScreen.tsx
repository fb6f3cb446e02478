import type { JSX } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import type { ArmyAnswer, CampaignBattle, StandIn } from '../api/campaign';
import type { Rank, Rules, Seat } from '../api/types';
import { ArmyBuilder } from '../legends/army/ArmyBuilder';
import { Cover } from '../table/Cover';
import type { Eyes } from '../table/useEyes';
import { t } from '../text';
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

function Builder({ desk, battle, rules, seat }: Props): JSX.Element {
  const { map, live, campaign, task } = desk;
  const { id } = live.table;
  const { bans, collection } = ofSeat(campaign.sides, seat);
  const territory = territoryOf(map, battle.territory);
  const draftKey = `${id}/${battle.number}/${battle.territory}/${seat}`;
  const [initial] = useState(() => draftOf(draftKey) ?? ofSeat(campaign.armies, seat)?.ranks);
  const [standIns, setStandIns] = useState<StandIn[]>([]);

  const judge = useCallback(
    async (ranks: Rank[], fill: boolean): Promise<ArmyAnswer> => {
      const answer = await campaignApi.judgeArmy(id, { seat, ranks, fill });
      setStandIns(answer.stand_ins);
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

  if (lifted && desk.live.viewer === seat) return <Builder {...props} />;
  const eyes: Eyes = {
    covered: true,
    due: lifted ? undefined : seat,
    usesCover,
    reviewing: false,
    choose: () => setLifted(true),
  };
  return <Cover rules={rules} live={desk.live} eyes={eyes} />;
}
