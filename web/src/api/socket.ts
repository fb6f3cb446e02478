// One table's WebSocket. It reconnects by itself and sends again each command that was not
// answered, which is safe: the server plays a repeated decision once.
import { API_ROOT, ApiFailure, tablePath } from './client';
import type { Presence, Talk } from './company';
import type {
  ClientMessage,
  TableCommand,
  GameEvent,
  Piece,
  ServerMessage,
  Snapshot,
  View,
  ViewChanges,
  Viewer,
} from './types';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
/** A dead network gives no error. After one quiet period we ping, and after two we start afresh. */
const QUIET_PERIOD_MS = 6000;

export interface Eyes {
  token?: string;
  as?: Viewer;
}

export interface SocketListener {
  /** `events` is the viewer's whole log. */
  onSnapshot: (snapshot: Snapshot) => void;
  onCompany: (news: Presence | Talk) => void;
  onConnection: (connected: boolean) => void;
  onFailure: (failure: ApiFailure) => void;
}

interface Unanswered {
  command: TableCommand;
  resolve: () => void;
  reject: (failure: ApiFailure) => void;
}

function withChanges(pieces: Piece[], sent: View | ViewChanges): View {
  if ('pieces' in sent) return sent;
  const { changed, ...rest } = sent;
  const byId = new Map(changed.map((piece) => [piece.id, piece]));
  return { ...rest, pieces: pieces.map((piece) => byId.get(piece.id) ?? piece) };
}

export class TableSocket {
  private socket: WebSocket | null = null;
  private eyes: Eyes = {};
  private log: GameEvent[] = [];
  private pieces: Piece[] = [];
  private readonly unanswered = new Map<number, Unanswered>();
  private nextId = 1;
  private retryMs = FIRST_RETRY_MS;
  private timer = 0;

  constructor(
    private readonly table: string,
    private readonly listener: SocketListener,
  ) {}

  open(): void {
    addEventListener('online', this.connect);
    addEventListener('offline', this.reconnectLater);
    this.connect();
  }

  close(): void {
    removeEventListener('online', this.connect);
    removeEventListener('offline', this.reconnectLater);
    this.drop();
  }

  watch(eyes: Eyes): void {
    this.eyes = eyes;
    this.post({ type: 'watch', ...eyes, company: true, changes: true });
  }

  /** Settles once the server has stored or refused the command, however long that takes. */
  send(command: TableCommand): Promise<void> {
    const id = this.nextId++;
    return new Promise((resolve, reject) => {
      this.unanswered.set(id, { command, resolve, reject });
      this.post({ type: 'command', id, command });
    });
  }

  private readonly connect = (): void => {
    this.drop();
    const origin = location.origin.replace(/^http/, 'ws');
    this.socket = new WebSocket(`${origin}${API_ROOT}${tablePath(this.table)}/socket`);
    this.socket.onopen = () => this.greet();
    this.socket.onclose = this.reconnectLater;
    this.socket.onmessage = (message: MessageEvent<string>) => {
      this.expectTraffic();
      this.receive(JSON.parse(message.data) as ServerMessage);
    };
    this.expectTraffic();
  };

  private readonly reconnectLater = (): void => {
    this.drop();
    this.listener.onConnection(false);
    this.timer = setTimeout(this.connect, this.retryMs);
    this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
  };

  private drop(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  private expectTraffic(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.post({ type: 'ping' });
      this.timer = setTimeout(this.reconnectLater, QUIET_PERIOD_MS);
    }, QUIET_PERIOD_MS);
  }

  private greet(): void {
    this.watch(this.eyes);
    for (const [id, { command }] of this.unanswered) this.post({ type: 'command', id, command });
  }

  private post(message: ClientMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private receive(message: ServerMessage): void {
    if (message.type === 'snapshot') {
      this.retryMs = FIRST_RETRY_MS;
      this.log = [...this.log.slice(0, message.since), ...message.events];
      const view = withChanges(this.pieces, message.view);
      this.pieces = view.pieces;
      this.listener.onConnection(true);
      this.listener.onSnapshot({ ...message, view, since: 0, events: this.log });
    } else if (message.type === 'presence' || message.type === 'talk') {
      this.listener.onCompany(message);
    } else if (message.type === 'ack') {
      this.take(message.id)?.resolve();
    } else if (message.type === 'error') {
      const failure = new ApiFailure(message.error);
      if (message.id === null) this.listener.onFailure(failure);
      else this.take(message.id)?.reject(failure);
    }
  }

  private take(id: number): Unanswered | undefined {
    const waiting = this.unanswered.get(id);
    this.unanswered.delete(id);
    return waiting;
  }
}
