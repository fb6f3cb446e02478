// The event that this browser plays in. Whatever page is open, it goes to each round's table.
import { createStore, isRecord } from './store';

export interface FollowedEvent {
  id: string;
  club: string;
}

export const followedEvent = createStore<FollowedEvent | null>({
  name: 'event',
  version: 1,
  revive: (stored) =>
    isRecord(stored) && typeof stored.id === 'string' && typeof stored.club === 'string'
      ? { id: stored.id, club: stored.club }
      : null,
});
