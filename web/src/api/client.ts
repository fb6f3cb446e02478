// The HTTP calls of types.ts. Each failure is thrown as an ApiFailure.
import { isRecord } from '../storage/store';
import type {
  Admission,
  ApiError,
  GameList,
  JoinRequest,
  NewTable,
  ReplayAdmission,
  Rules,
  RulesChoice,
  ServerInfo,
  Setup,
  SetupCheck,
  SetupExport,
  SetupFile,
  SetupImport,
  SetupSubject,
  Snapshot,
  SummaryList,
  SummaryRequest,
  Viewer,
} from './types';

export const API_ROOT = '/api/v1';
const STATUS_TOO_LARGE = 413;

/** Beside the server's codes, the page has two of its own: "offline" and "bad-reply". */
export class ApiFailure extends Error implements ApiError {
  readonly code: string;
  readonly params: ApiError['params'];

  constructor(error: Pick<ApiError, 'code'> & Partial<ApiError>) {
    super(error.message ?? error.code);
    this.code = error.code;
    this.params = error.params ?? {};
  }
}

interface Request {
  /** A request with a body is a POST. A Blob is sent as it is, and anything else as JSON. */
  body?: object;
  token?: string;
}

async function failureOf(response: Response): Promise<ApiFailure> {
  const reply: unknown = await response.json().catch(() => null);
  if (isRecord(reply) && isRecord(reply.error)) {
    return new ApiFailure(reply.error as unknown as ApiError);
  }
  const code = response.status === STATUS_TOO_LARGE ? 'too-large' : 'bad-reply';
  return new ApiFailure({ code, params: { status: response.status } });
}

export async function send(path: string, { body, token }: Request): Promise<Response> {
  const headers = new Headers();
  const isFile = body instanceof Blob;
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (body) headers.set('Content-Type', isFile ? 'application/octet-stream' : 'application/json');

  const response = await fetch(API_ROOT + path, {
    method: body ? 'POST' : 'GET',
    headers,
    body: body && (isFile ? body : JSON.stringify(body)),
  }).catch(() => {
    throw new ApiFailure({ code: 'offline' });
  });
  if (!response.ok) throw await failureOf(response);
  return response;
}

export async function call<Reply>(path: string, request: Request = {}): Promise<Reply> {
  const response = await send(path, request);
  const text = await response.text().catch(() => {
    throw new ApiFailure({ code: 'offline' });
  });
  try {
    return JSON.parse(text) as Reply;
  } catch {
    throw new ApiFailure({ code: 'bad-reply', params: { status: response.status } });
  }
}

/** Asks once for what does not change, but asks again after a failure. */
export function remembered<Reply>(load: () => Promise<Reply>): () => Promise<Reply> {
  let reply: Promise<Reply> | undefined;
  return () =>
    (reply ??= load().catch((error: unknown) => {
      reply = undefined;
      throw error;
    }));
}

export function tablePath(id: string): string {
  return `/tables/${encodeURIComponent(id)}`;
}

export const api = {
  server: remembered(() => call<ServerInfo>('/server')),
  games: remembered(() => call<GameList>('/games')),
  rules: (body: RulesChoice) => call<Rules>('/rules', { body }),

  suggestSetup: (body: SetupSubject) => call<Setup>('/setups/suggest', { body }),
  checkSetup: (body: SetupCheck) => call<Setup>('/setups/check', { body }),
  importSetup: (body: SetupImport) => call<Setup>('/setups/import', { body }),
  exportSetup: (body: SetupExport) => call<SetupFile>('/setups/export', { body }),

  createTable: (body: NewTable) => call<Admission>('/tables', { body }),
  openReplay: (file: Blob) => call<ReplayAdmission>('/replays', { body: file }),
  summaries: (body: SummaryRequest) => call<SummaryList>('/summaries', { body }),
  lobby: () => call<SummaryList>('/lobby'),
  tableRules: (id: string) => call<Rules>(`${tablePath(id)}/rules`),
  join: (id: string, body: JoinRequest, token?: string) =>
    call<Admission>(`${tablePath(id)}/join`, { body, token }),
  pastSnapshot: (id: string, viewer: Viewer, ply: number, since: number, token?: string) =>
    call<Snapshot>(`${tablePath(id)}?as=${viewer}&ply=${ply}&since=${since}`, { token }),

  recordUrl: (id: string) => `${API_ROOT}${tablePath(id)}/record`,
  qrUrl: (text: string) => `${API_ROOT}/qr.svg?text=${encodeURIComponent(text)}`,
};
