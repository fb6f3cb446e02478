// A table as a guided game needs it: one seat's eyes, and none of the company of other people.
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { api } from '../api/client';
import { explain } from '../api/explain';
import type { Rules, Snapshot } from '../api/types';
import { useRequest } from '../api/useRequest';
import { gameTitle } from '../games/names';
import { InvitationProvider } from '../table/Invitation';
import type { Frame } from '../table/pacer';
import { Reconnecting } from '../table/Reconnecting';
import { useConnection } from '../table/useConnection';
import type { Connection } from '../table/useConnection';
import { useEyes } from '../table/useEyes';
import { useSession } from '../table/useSession';
import type { TableSession } from '../table/useSession';
import { useSounds } from '../table/useSounds';
import { t } from '../text';
import { Loaded, Loading, Problem } from '../ui/Loaded';
import { useTitle } from '../ui/useTitle';

interface Props {
  id: string;
  /** `settled`: the last ply has been in view for long enough. */
  children: (session: TableSession, settled: boolean) => JSX.Element;
}

/** The page plays the coach from a person's seat, but nobody is there to talk to. */
function withCoach(live: Snapshot): Snapshot {
  const seats = live.table.seats.map((occupant, seat) =>
    occupant.bot || live.held.includes(seat)
      ? occupant
      : { kind: 'bot' as const, bot: t('guide.coach'), name: null },
  );
  return { ...live, table: { ...live.table, seats } };
}

function Room(props: Props & { rules: Rules; frame: Frame; connection: Connection }): JSX.Element {
  const { rules, frame, connection, children } = props;
  const live = withCoach(frame.snapshot);
  const session = useSession(rules, live, useEyes(rules, frame, connection.lookAs), connection);
  useSounds(frame.snapshot);
  return (
    <InvitationProvider rules={rules} live={live} send={connection.send}>
      <div class="guided">{children(session, frame.settled)}</div>
    </InvitationProvider>
  );
}

function Connected(props: Props & { rules: Rules }): JSX.Element {
  const connection = useConnection(props.id, props.rules);
  const { frame, failure, connected } = connection;
  useTitle(t('guide.title', { game: gameTitle(props.rules) }));
  if (failure) return <Problem title={explain(failure)} retry={() => location.reload()} />;
  return (
    <>
      {frame ? <Room {...props} frame={frame} connection={connection} /> : <Loading />}
      {!connected && <Reconnecting />}
    </>
  );
}

export function Classroom(props: Props): JSX.Element {
  const request = useRequest(useCallback(() => api.tableRules(props.id), [props.id]));
  return <Loaded request={request}>{(rules) => <Connected {...props} rules={rules} />}</Loaded>;
}
