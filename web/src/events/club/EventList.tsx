import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { locale, t } from '../../text';
import type { ClubView } from '../api';
import { keysOf } from '../keys';
import { NewEventDialog } from '../NewEventDialog';
import { Button } from '../parts/fields';

const MS_A_SECOND = 1000;

export function EventList({ club, most }: { club: ClubView; most?: number }): JSX.Element {
  const [making, setMaking] = useState(false);
  return (
    <>
      <ul class="event-list">
        {club.events.slice(0, most).map(({ id, name, created, finished }) => (
          <li key={id}>
            <a href={`/e/${id}`}>{name}</a>
            {!finished && <span class="badge accent">{t('club.running')}</span>}
            <span class="muted small">
              {new Date(created * MS_A_SECOND).toLocaleDateString(locale(), {
                dateStyle: 'medium',
              })}
            </span>
          </li>
        ))}
      </ul>
      {keysOf(club.id).organiser && (
        <Button look="primary" onClick={() => setMaking(true)}>
          {t('event.new.title')}
        </Button>
      )}
      {making && (
        <NewEventDialog club={club.id} game={club.games[0]} onClose={() => setMaking(false)} />
      )}
    </>
  );
}
