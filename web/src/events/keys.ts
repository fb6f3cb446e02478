// The clubs that this browser belongs to. A key is all that makes someone a member or the organiser.
import { createStore, isRecord, useStore } from '../storage/store';

export type Role = 'organiser' | 'member';

export interface ClubKeys extends Partial<Record<Role, string>> {
  club: string;
}

const TOKEN_ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const TOKEN_LENGTH = 43;

function isClubKeys(value: unknown): value is ClubKeys {
  if (!isRecord(value) || typeof value.club !== 'string') return false;
  return [value.organiser, value.member].every(
    (key) => key === undefined || typeof key === 'string',
  );
}

/** The latest first. */
export const clubKeys = createStore<ClubKeys[]>({
  name: 'clubs',
  version: 1,
  revive: (stored) => (Array.isArray(stored) ? stored.filter(isClubKeys) : []),
});

export function keysOf(club: string): ClubKeys {
  return clubKeys.get().find((keys) => keys.club === club) ?? { club };
}

export function useKeys(club: string): ClubKeys {
  useStore(clubKeys);
  return keysOf(club);
}

/** Undefined forgets the key. */
export function keepKey(club: string, role: Role, token: string | undefined): void {
  const keys = { ...keysOf(club), [role]: token };
  const others = clubKeys.get().filter((each) => each.club !== club);
  clubKeys.set((keys.organiser ?? keys.member) ? [keys, ...others] : others);
}

/** It is made and kept before it is used, so that a lost answer cannot lose the name. */
export function memberKey(club: string): string {
  const kept = keysOf(club).member;
  if (kept) return kept;
  const bytes = [...crypto.getRandomValues(new Uint8Array(TOKEN_LENGTH))];
  const made = bytes.map((byte) => TOKEN_ALPHABET[byte % TOKEN_ALPHABET.length]).join('');
  keepKey(club, 'member', made);
  return made;
}

/** The key travels in the fragment, which a browser never sends to a server. */
export function privatePath(club: string, token: string, event?: string): string {
  return `/club/${club}/key${event ? `?event=${event}` : ''}#${token}`;
}
