import './entry.css';
import './table.css';
import type { JSX } from 'preact';
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { api } from '../api/client';
import { explain } from '../api/explain';
import type { Rules, Snapshot } from '../api/types';
import { useRequest } from '../api/useRequest';
import { engineOf } from '../engines';
import { gameTitle } from '../games/names';
import { navigate } from '../router';
import { holdTable, tokenFor } from '../storage/tables';
import { t } from '../text';
import { lazy } from '../ui/lazy';
import { Loaded, Loading, Problem } from '../ui/Loaded';
import { useTitle } from '../ui/useTitle';
import { CompanyContext } from './company/company';
import { Cover } from './Cover';
import { InvitationProvider } from './Invitation';
import { JoinCard } from './JoinCard';
import { LatestContext } from './latest';
import { openSeats } from './names';
import type { Frame } from './pacer';
import { Reconnecting } from './Reconnecting';
import { SetupStatus } from './SetupStatus';
import { useConnection } from './useConnection';
import type { Connection } from './useConnection';
import { useEyes } from './useEyes';
import type { Eyes } from './useEyes';
import { useSession } from './useSession';
import { useSounds } from './useSounds';

const CampaignRoom = lazy(
  'main',
  async () => (await import('../campaign/CampaignRoom')).CampaignRoom,
);

interface GameProps {
  rules: Rules;
  live: Snapshot;
  eyes: Eyes;
  connection: Connection;
}

function Game({ rules, live, eyes, connection }: GameProps): JSX.Element {
  const session = useSession(rules, live, eyes, connection);
  const { Setup, Play } = engineOf(rules);
  const { seat } = session;
  const { phase, pending } = live.view.state;
  const arranging = phase === 'setup' && seat !== undefined && pending.includes(seat);
  // On a phone, Ready may be far down the page, and the board is at its top.
  useLayoutEffect(() => scrollTo(0, 0), [arranging]);
  if (session.history.opening && !session.refusal) return <Loading />;
  if (!arranging) return <Play session={session} />;
  return (
    <Setup
      rules={rules}
      seat={seat}
      table={live.table.id}
      onReady={(setup) => session.send({ type: 'setup', serial: live.serial, ...setup })}
    >
      <SetupStatus session={session} />
    </Setup>
  );
}

/** Takes the players, but not a later visitor, to a rematch as soon as it is agreed. */
function useRematch({ table, held }: Snapshot): void {
  const knownOnArrival = useRef(table.rematch);
  const { id, rematch } = table;
  const plays = held.length > 0;
  useEffect(() => {
    const token = tokenFor(id);
    if (!rematch || !token || !plays) return;
    holdTable(rematch, token);
    if (rematch !== knownOnArrival.current) navigate(`/t/${rematch}`);
  }, [id, rematch, plays]);
}

interface RoomProps {
  rules: Rules;
  frame: Frame;
  connection: Connection;
}

function Room({ rules, frame, connection }: RoomProps): JSX.Element {
  const live = frame.snapshot;
  const eyes = useEyes(rules, frame, connection.lookAs);
  const [watching, setWatching] = useState(false);
  const game = gameTitle(rules);
  const yourTurn = live.held.length === 1 && eyes.due !== undefined && !eyes.reviewing;
  useTitle(yourTurn ? t('status.titleYourTurn', { game }) : game);
  useRematch(live);
  useSounds(live);

  if (live.held.length === 0 && openSeats(live).length > 0 && !watching) {
    return <JoinCard rules={rules} live={live} onWatch={() => setWatching(true)} />;
  }
  return (
    <InvitationProvider rules={rules} live={live} send={connection.send}>
      {eyes.covered ? (
        <Cover rules={rules} live={live} eyes={eyes} />
      ) : (
        <Game rules={rules} live={live} eyes={eyes} connection={connection} />
      )}
    </InvitationProvider>
  );
}

function ConnectedTable({ id, rules }: { id: string; rules: Rules }): JSX.Element {
  const connection = useConnection(id, rules);
  const { frame, connected, failure } = connection;
  if (failure) return <Problem title={explain(failure)} retry={() => location.reload()} />;
  const Hosted = frame?.snapshot.table.contest === 'campaign' ? CampaignRoom : Room;
  return (
    <LatestContext.Provider value={connection.latest}>
      <CompanyContext.Provider value={connection.company}>
        {frame ? <Hosted rules={rules} frame={frame} connection={connection} /> : <Loading />}
      </CompanyContext.Provider>
      {!connected && <Reconnecting />}
    </LatestContext.Provider>
  );
}

export function TablePage({ id }: { id: string }): JSX.Element {
  const request = useRequest(useCallback(() => api.tableRules(id), [id]));
  return <Loaded request={request}>{(rules) => <ConnectedTable id={id} rules={rules} />}</Loaded>;
}
