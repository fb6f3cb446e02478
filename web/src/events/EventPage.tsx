// /e/ID is the organiser's desk or a player's page, /e/ID/play always the second, and
// /e/ID/screen the projector's.
import './events.css';
import type { JSX } from 'preact';
import { useCallback, useEffect } from 'preact/hooks';
import { useRequest } from '../api/useRequest';
import { redirect, useRoute } from '../router';
import { Loaded, Loading } from '../ui/Loaded';
import { events } from './api';
import { Desk } from './desk/Desk';
import { useKeys } from './keys';
import { ladderPath } from './parts/Overview';
import { PlayerPage } from './PlayerPage';
import { Screen } from './Screen';
import type { EventAddress } from './useEvent';

function PageFor(address: EventAddress): JSX.Element {
  const [, , wanted] = useRoute().path;
  const { organiser } = useKeys(address.club);
  if (wanted === 'screen') return <Screen {...address} />;
  if (organiser && wanted !== 'play') return <Desk {...address} token={organiser} />;
  return <PlayerPage {...address} />;
}

export function EventPage({ id }: { id: string }): JSX.Element {
  // Which key to show depends on the club, which only the event knows.
  const request = useRequest(useCallback(() => events.view(id), [id]));
  const { value } = request;
  useEffect(() => {
    if (value?.challenge) redirect(ladderPath(value));
  }, [value]);
  if (value?.challenge) return <Loading />;
  return <Loaded request={request}>{({ club }) => <PageFor id={id} club={club.id} />}</Loaded>;
}
