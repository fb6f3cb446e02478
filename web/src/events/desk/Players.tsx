import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../text';
import { Dialog } from '../../ui/Dialog';
import { Switch } from '../../ui/Switch';
import type { EventView, Person } from '../api';
import { MemberFields } from '../club/MemberFields';
import { Button, Panel, SelectField } from '../parts/fields';
import { TaskProblem } from '../parts/LivePage';
import { byName, hasTeams, peopleOf, personName } from '../words';
import { AddPlayers } from './AddPlayers';
import { useOrders } from './orders';

interface PersonProps {
  view: EventView;
  person: Person;
}

function partnerOf({ view, person }: PersonProps): Person | undefined {
  return peopleOf(view, person.entrant).find(({ id }) => id !== person.id);
}

function noteOn({ view, person }: PersonProps): string {
  if (person.withdrawn) return t('event.left');
  const partner = partnerOf({ view, person });
  const device = person.bot ? [] : [t(person.on_set ? 'event.board.onSet' : 'event.onPhone')];
  const team = partner ? [t('event.with', { name: personName(partner) })] : [];
  return [...device, ...team].join(' · ');
}

function PersonDialog(props: PersonProps & { onClose: () => void }): JSX.Element {
  const { view, person, onClose } = props;
  const { send, task } = useOrders(view);
  const about = { person: person.id };
  const free = view.people.filter(
    ({ id, paired, withdrawn }) => id !== person.id && !paired && !withdrawn,
  );
  const partner = partnerOf(props);
  const partners = free.map((other) => ({ value: other.id, label: personName(other) }));

  return (
    <Dialog title={personName(person)} onClose={onClose}>
      {!view.finished && !person.bot && (
        <Switch
          label={t('event.person.onSet')}
          hint={t(person.linked ? 'event.person.fromNext' : 'event.person.needsLink')}
          on={person.on_set}
          onChange={(onSet) => send({ type: 'change-player', on_set: onSet, ...about })}
        />
      )}
      {!view.finished && person.paired && (
        <Switch
          label={t('event.person.withdrawn')}
          hint={t('event.person.withdrawnHint')}
          on={person.withdrawn}
          onChange={(withdrawn) => send({ type: 'change-player', withdrawn, ...about })}
        />
      )}
      {hasTeams(view) && !person.paired && (
        <SelectField
          label={t('event.partner')}
          choices={partners}
          value={partner?.id ?? -1}
          onChange={(chosen) => send({ type: 'make-partners', person: chosen, partner: person.id })}
        />
      )}
      <TaskProblem task={task} />
      {person.member !== null && (
        <MemberFields
          club={view.club.id}
          event={view.id}
          member={{ id: person.member, name: personName(person), linked: person.linked }}
        />
      )}
      {!person.paired && (
        <Button look="danger" onClick={() => send({ type: 'remove-player', ...about }, onClose)}>
          {t('event.person.remove')}
        </Button>
      )}
    </Dialog>
  );
}

export function Players({ view }: { view: EventView }): JSX.Element {
  const [adding, setAdding] = useState(false);
  const [chosen, choose] = useState<number>();
  const edited = view.people.find(({ id }) => id === chosen);
  const count = view.people.filter(({ withdrawn }) => !withdrawn).length;
  const add = (
    <Button icon="people" onClick={() => setAdding(true)}>
      {t('event.add.title')}
    </Button>
  );
  return (
    <Panel title={t('event.players', { count })} tools={!view.finished && add}>
      {view.people.length === 0 && <p class="muted">{t('event.desk.nobody')}</p>}
      <ul class="event-people">
        {byName(view.people).map((person) => (
          <li key={person.id}>
            <button type="button" class="button" onClick={() => choose(person.id)}>
              <span>{personName(person)}</span>
              <span class="muted small">{noteOn({ view, person })}</span>
            </button>
          </li>
        ))}
      </ul>
      {adding && <AddPlayers view={view} onClose={() => setAdding(false)} />}
      {edited && <PersonDialog view={view} person={edited} onClose={() => choose(undefined)} />}
    </Panel>
  );
}
