// Draws nothing. Away from the event's own page, it takes a player to each new game.
import { useEffect, useRef } from 'preact/hooks';
import { navigate } from '../router';
import { followedEvent } from '../storage/followedEvent';
import { useKeys } from './keys';
import { tableToPlay, useEvent, useOwnTable } from './useEvent';
import type { EventAddress } from './useEvent';
import { isGone } from './useLive';

export function Follower(address: EventAddress): null {
  const token = useKeys(address.club).member;
  const { value: view, error } = useEvent(address, token);
  const board = view?.you.board;
  useOwnTable(tableToPlay(view), token);

  // A bye or a real set has no table to open, so the event's page says what to do.
  const elsewhere = board && !board.table ? `${board.round}.${board.replay}` : '';
  const known = useRef<string>();
  useEffect(() => {
    if (!view) return;
    if (elsewhere && known.current !== undefined && known.current !== elsewhere) {
      navigate(`/e/${view.id}/play`);
    }
    known.current = elsewhere;
  }, [view, elsewhere]);

  const done = isGone(error) || view?.finished === true || view?.you.person === null;
  useEffect(() => {
    if (done) followedEvent.set(null);
  }, [done]);
  return null;
}
