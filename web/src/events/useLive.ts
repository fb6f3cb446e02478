// A view of a club or an event that is fetched again whenever the club's socket says so.
import { useEffect, useRef, useState } from 'preact/hooks';
import { API_ROOT, ApiFailure } from '../api/client';
import type { Request } from '../api/useRequest';
import { clubPath } from './api';

const RETRY_MS = 2000;
/** A dead network gives no error. We ping this often, and start afresh if no answer has come. */
const PING_MS = 8000;

interface Listener {
  onChange: (event: string | null) => void;
  onConnection: (connected: boolean) => void;
}

/** Gives the function that stops it. */
function listen(club: string, { onChange, onConnection }: Listener): () => void {
  let socket: WebSocket | undefined;
  let timer = 0;
  let heard = false;

  function hangUp(): void {
    clearTimeout(timer);
    if (socket) socket.onopen = socket.onclose = socket.onmessage = null;
    socket?.close();
  }

  function retry(): void {
    hangUp();
    onConnection(false);
    timer = setTimeout(connect, RETRY_MS);
  }

  function ping(): void {
    if (!heard) {
      retry();
      return;
    }
    heard = false;
    socket?.send('{"type":"ping"}');
    timer = setTimeout(ping, PING_MS);
  }

  function connect(): void {
    const origin = location.origin.replace(/^http/, 'ws');
    socket = new WebSocket(`${origin}${API_ROOT}${clubPath(club)}/socket`);
    heard = false;
    timer = setTimeout(ping, PING_MS);
    socket.onclose = retry;
    socket.onopen = () => {
      heard = true;
      onConnection(true);
      onChange(null);
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as { type: string; event: string | null };
      heard = true;
      if (message.type === 'changed') onChange(message.event);
    };
  }

  connect();
  return hangUp;
}

export interface Live<Value> extends Request<Value> {
  connected: boolean;
}

export function isGone(error: unknown): boolean {
  return error instanceof ApiFailure && error.code.startsWith('no-such-');
}

/** Wrap `load` in useCallback. With an `event`, changes to the club's others are ignored. */
export function useLive<Value>(
  club: string,
  event: string | null,
  load: () => Promise<Value>,
): Live<Value> {
  const [answer, setAnswer] = useState<{ value?: Value; error?: unknown }>({});
  const [connected, setConnected] = useState(true);
  const reload = useRef<() => void>(() => undefined);

  useEffect(() => {
    let wanted = true;
    let busy = false;
    let behind = false;
    let timer = 0;
    // One request at a time, so that answers cannot overtake each other.
    function fetchView(): void {
      clearTimeout(timer);
      behind = busy;
      if (busy || !wanted) return;
      busy = true;
      load()
        .then((value) => {
          if (wanted) setAnswer({ value });
        })
        .catch((error: unknown) => {
          if (!wanted) return;
          setAnswer(({ value }) => (isGone(error) ? { error } : { value, error }));
          if (!isGone(error)) timer = setTimeout(fetchView, RETRY_MS);
        })
        .finally(() => {
          busy = false;
          if (behind) fetchView();
        });
    }
    reload.current = fetchView;
    fetchView();
    return () => {
      wanted = false;
    };
  }, [load]);

  useEffect(
    () =>
      listen(club, {
        onConnection: setConnected,
        onChange(changed) {
          if (changed === null || event === null || changed === event) reload.current();
        },
      }),
    [club, event],
  );

  return { ...answer, connected, retry: () => reload.current() };
}
