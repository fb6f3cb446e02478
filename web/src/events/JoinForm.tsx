import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTask } from '../api/useRequest';
import { t } from '../text';
import { Switch } from '../ui/Switch';
import { events } from './api';
import type { EventView, JoinEvent } from './api';
import { memberKey } from './keys';
import { Button, Form, MOST_NICKNAME_LETTERS, Panel, SelectField, TextField } from './parts/fields';
import { TaskProblem } from './parts/LivePage';
import { byName, hasTeams, peopleOf, personName } from './words';

function teamChoices(view: EventView): { value: JoinEvent['team']; label: string }[] {
  const alone = view.people.filter(
    ({ entrant, withdrawn }) => !withdrawn && peopleOf(view, entrant).length === 1,
  );
  return [
    { value: undefined, label: t('event.join.anyPartner') },
    { value: 'new', label: t('event.join.partnerLater') },
    ...alone.map((person) => ({ value: person.entrant, label: personName(person) })),
  ];
}

function nameChoices(names: string[]): { value: string; label: string }[] {
  return [
    { value: '', label: t('event.join.pickName') },
    ...names.map((name) => ({ value: name, label: name })),
  ];
}

export function JoinForm({ view }: { view: EventView }): JSX.Element {
  const [name, setName] = useState('');
  const [onSet, setOnSet] = useState(false);
  const [team, setTeam] = useState<JoinEvent['team']>();
  const task = useTask();
  const member = view.you.name;
  const listed = byName(view.people.filter(({ linked, bot }) => !linked && !bot)).map(personName);

  function join(): void {
    task.run(() => events.join(view.id, { name, on_set: onSet, team }, memberKey(view.club.id)));
  }

  return (
    <Panel title={t('event.join.title')}>
      <Form onSubmit={join}>
        {member === null && (
          <TextField
            label={t('event.join.name')}
            hint={t('event.join.nameHint')}
            most={MOST_NICKNAME_LETTERS}
            value={name}
            onChange={setName}
          />
        )}
        {member === null && listed.length > 0 && (
          <SelectField
            label={t('event.join.listed')}
            choices={nameChoices(listed)}
            value={listed.includes(name) ? name : ''}
            onChange={setName}
          />
        )}
        {hasTeams(view) && (
          <SelectField
            label={t('event.partner')}
            choices={teamChoices(view)}
            value={team}
            onChange={setTeam}
          />
        )}
        <Switch label={t('event.join.onSet')} on={onSet} onChange={setOnSet} />
        <TaskProblem task={task} />
        <Button look="primary" disabled={task.busy}>
          {member === null ? t('event.join.go') : t('event.join.as', { name: member })}
        </Button>
      </Form>
    </Panel>
  );
}
