import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ApiFailure } from '../api/client';
import { TableSocket } from '../api/socket';
import type { TableCommand, Rules, Snapshot, Viewer } from '../api/types';
import { engineOf } from '../engines';
import { useStore } from '../storage/store';
import { heldTables, tokenFor } from '../storage/tables';
import { companyAfter, NO_COMPANY } from './company/company';
import type { Company } from './company/company';
import type { Latest } from './latest';
import { Pacer } from './pacer';
import type { Frame } from './pacer';
import { eventsOfPly } from './plies';

/** On one screen the mover gets this much longer to see the result, before the cover falls. */
const BEFORE_COVER_MS = 400;

export interface Connection {
  /** Null until the first snapshot. */
  frame: Frame | null;
  latest: Latest | null;
  company: Company;
  connected: boolean;
  failure: ApiFailure | null;
  send: (command: TableCommand) => Promise<void>;
  /** Undefined leaves the choice of viewer to the server. */
  lookAs: (viewer: Viewer | undefined) => void;
}

function holdMs(rules: Rules, { events, view, held }: Snapshot): number {
  const reading = engineOf(rules).readingMs(eventsOfPly(events, view.state.ply));
  return held.length > 1 && rules.has_private ? reading + BEFORE_COVER_MS : reading;
}

export function useConnection(id: string, rules: Rules): Connection {
  const [frame, setFrame] = useState<Frame | null>(null);
  const [latest, setLatest] = useState<Latest | null>(null);
  const [company, setCompany] = useState(NO_COMPANY);
  const [connected, setConnected] = useState(true);
  const [failure, setFailure] = useState<ApiFailure | null>(null);
  const [viewer, lookAs] = useState<Viewer | undefined>(undefined);
  useStore(heldTables);
  const token = tokenFor(id);

  const { pacer, socket } = useMemo(() => {
    const pacer = new Pacer((snapshot) => holdMs(rules, snapshot), setFrame);
    const socket = new TableSocket(id, {
      onSnapshot(snapshot) {
        setLatest({ snapshot, received: performance.now() });
        pacer.push(snapshot);
      },
      onCompany: (news) => setCompany((known) => companyAfter(known, news)),
      onConnection: setConnected,
      onFailure: setFailure,
    });
    return { pacer, socket };
  }, [id, rules]);

  useEffect(() => socket.watch({ token, as: viewer }), [socket, token, viewer]);

  useEffect(() => {
    socket.open();
    return () => {
      socket.close();
      pacer.stop();
    };
  }, [socket, pacer]);

  function send(command: TableCommand): Promise<void> {
    pacer.hurry();
    return socket.send(command);
  }

  return { frame, latest, company, connected, failure, send, lookAs };
}
