import './campaign.css';
import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { CampaignBattle, CampaignMap, CampaignSnapshot } from '../api/campaign';
import { api } from '../api/client';
import type { Rules, RulesChoice, Snapshot } from '../api/types';
import { useRequest } from '../api/useRequest';
import { InvitationProvider } from '../table/Invitation';
import { JoinCard } from '../table/JoinCard';
import { openSeats } from '../table/names';
import type { Frame } from '../table/pacer';
import type { Connection } from '../table/useConnection';
import { t } from '../text';
import { Loaded } from '../ui/Loaded';
import { useTitle } from '../ui/useTitle';
import { ArmyScreen } from './ArmyScreen';
import { BattleScreen } from './BattleScreen';
import { useDesk } from './desk';
import type { Desk } from './desk';
import { SheetScreen } from './keeper/SheetScreen';
import { MapScreen } from './MapScreen';
import { campaignApi } from './requests';
import { SeatLinkGate } from './SeatLink';
import { useWordedMap } from './words';

interface BattleProps {
  desk: Desk;
  battle: CampaignBattle;
  settled: boolean;
}

/** The screens that need the rules of the battle in hand. */
function BattleScreens({ desk, battle, settled }: BattleProps): JSX.Element {
  const { screen } = desk;
  const choice = JSON.stringify(battle.rules);
  const request = useRequest(
    useCallback(() => api.rules(JSON.parse(choice) as RulesChoice), [choice]),
  );
  return (
    <Loaded request={request}>
      {(rules) => {
        const props = { desk, battle, rules };
        if (screen.name === 'army') return <ArmyScreen {...props} seat={screen.seat} />;
        if (screen.name === 'sheet') return <SheetScreen {...props} />;
        return <BattleScreen {...props} settled={settled} />;
      }}
    </Loaded>
  );
}

/** The table as an invitation should tell of it: open for as long as the campaign goes on. */
function asInvitation(live: CampaignSnapshot): Snapshot {
  const phase = live.campaign.phase === 'over' ? 'over' : 'play';
  return { ...live, view: { ...live.view, state: { ...live.view.state, phase } } };
}

interface Props {
  frame: Frame;
  connection: Connection;
}

function Room(props: Props & { map: CampaignMap; roster: Rules }): JSX.Element {
  const { roster, frame, connection } = props;
  const map = useWordedMap(props.map);
  const desk = useDesk(map, roster, frame.snapshot as CampaignSnapshot, connection);
  const { live, campaign, screen, you, due } = desk;
  const [watching, setWatching] = useState(false);
  const invitation = asInvitation(live);
  const yourTurn = you !== undefined && due.length > 0;
  useTitle(yourTurn ? t('status.titleYourTurn', { game: map.title }) : map.title);

  if (live.held.length === 0 && openSeats(invitation).length > 0 && !watching) {
    const summary = campaign.keeper ? t('campaign.summary.keeper') : t('campaign.summary');
    const rules = { ...roster, name: live.table.game, title: map.title, summary };
    return <JoinCard rules={rules} live={invitation} onWatch={() => setWatching(true)} />;
  }
  return (
    <InvitationProvider rules={roster} live={invitation} send={connection.send}>
      {campaign.battle && screen.name !== 'map' ? (
        <BattleScreens
          key={live.chapter}
          desk={desk}
          battle={campaign.battle}
          settled={frame.settled}
        />
      ) : (
        <MapScreen desk={desk} />
      )}
    </InvitationProvider>
  );
}

/** A table that hosts a campaign. */
export function CampaignRoom(props: Props): JSX.Element {
  const { table, held } = props.frame.snapshot;
  const request = useRequest(
    useCallback(() => Promise.all([campaignApi.map(table.id), campaignApi.roster()]), [table.id]),
  );
  return (
    <SeatLinkGate table={table.id} held={held}>
      <Loaded request={request}>
        {([map, roster]) => <Room {...props} map={map} roster={roster} />}
      </Loaded>
    </SeatLinkGate>
  );
}
