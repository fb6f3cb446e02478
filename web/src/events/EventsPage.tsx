// /events: this browser's clubs, and the way to a first event.
import './events.css';
import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { useRequest } from '../api/useRequest';
import { useStore } from '../storage/store';
import { t } from '../text';
import { useTitle } from '../ui/useTitle';
import { clubs } from './api';
import { EventList } from './club/EventList';
import { clubKeys } from './keys';
import type { ClubKeys } from './keys';
import { NewEventDialog } from './NewEventDialog';
import { Button, Panel } from './parts/fields';

const EVENTS_SHOWN = 3;

function ClubCard({ keys }: { keys: ClubKeys }): JSX.Element | null {
  const { value: club } = useRequest(useCallback(() => clubs.view(keys.club), [keys.club]));
  if (!club) return null;
  const link = (
    <a class="button" href={`/club/${club.id}`}>
      {t('club.open')}
    </a>
  );
  return (
    <Panel title={club.name} tools={link}>
      <EventList club={club} most={EVENTS_SHOWN} />
    </Panel>
  );
}

export function EventsPage(): JSX.Element {
  const [founding, setFounding] = useState(false);
  const held = useStore(clubKeys);
  const organises = held.some(({ organiser }) => organiser);
  useTitle(t('home.events'));
  return (
    <div class="page narrow event">
      <header class="stack">
        <h1>{t('home.events')}</h1>
        <p class="muted">{t('club.lead')}</p>
      </header>
      {held.map((keys) => (
        <ClubCard key={keys.club} keys={keys} />
      ))}
      {!organises && (
        <ol class="card stack event-steps">
          {(['make', 'join', 'play'] as const).map((step) => (
            <li key={step}>{t(`club.step.${step}`)}</li>
          ))}
        </ol>
      )}
      <div class="row">
        <Button look={organises ? undefined : 'primary'} onClick={() => setFounding(true)}>
          {t(organises ? 'club.another' : 'event.new.title')}
        </Button>
      </div>
      {founding && <NewEventDialog onClose={() => setFounding(false)} />}
    </div>
  );
}
