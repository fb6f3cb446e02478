// What an organiser can do for one member: mend the name, or replace a lost link.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTask } from '../../api/useRequest';
import { t } from '../../text';
import { clubs } from '../api';
import type { Member } from '../api';
import { keysOf, privatePath } from '../keys';
import { Button, Form, MOST_NICKNAME_LETTERS, TextField } from '../parts/fields';
import { TaskProblem } from '../parts/LivePage';
import { PrivateLink } from '../parts/PrivateLink';

interface Props {
  club: string;
  /** Where the link leads. */
  event?: string;
  member: Omit<Member, 'retired'>;
}

export function MemberFields({ club, event, member }: Props): JSX.Element {
  const [name, setName] = useState(member.name);
  const [issued, setIssued] = useState<string>();
  const task = useTask();
  const key = keysOf(club).organiser;

  function rename(): void {
    task.run(() => clubs.command(club, { type: 'change-member', member: member.id, name }, key));
  }

  function issue(): void {
    const reply = clubs.command(club, { type: 'new-link', member: member.id }, key);
    task.run(async () => setIssued((await reply).token));
  }

  return (
    <>
      <Form onSubmit={rename}>
        <TextField
          label={t('event.join.name')}
          most={MOST_NICKNAME_LETTERS}
          value={name}
          onChange={setName}
        />
        {name.trim() !== member.name && <Button look="primary">{t('club.save')}</Button>}
      </Form>
      <TaskProblem task={task} />
      {issued ? (
        <PrivateLink
          path={privatePath(club, issued, event)}
          warning={t('club.link.issued', { name: member.name })}
        />
      ) : (
        <div class="field">
          <Button icon="link" disabled={task.busy} onClick={issue}>
            {t('club.link.new')}
          </Button>
          {member.linked && <p class="muted small">{t('club.link.newHint')}</p>}
        </div>
      )}
    </>
  );
}
