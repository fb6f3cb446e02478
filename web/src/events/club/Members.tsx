// The organiser's part of a club's page.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTask } from '../../api/useRequest';
import { locale, t } from '../../text';
import { Dialog } from '../../ui/Dialog';
import { ShareLink } from '../../ui/ShareLink';
import { Switch } from '../../ui/Switch';
import { clubs } from '../api';
import type { ClubView, Member } from '../api';
import { keysOf } from '../keys';
import { Button, Form, MOST_TITLE_LETTERS, Panel, TextField } from '../parts/fields';
import { TaskProblem } from '../parts/LivePage';
import { MemberFields } from './MemberFields';
import { OrganiserLink } from './OwnLink';

interface DialogProps {
  club: ClubView;
  onClose: () => void;
}

function MemberDialog({ club, member, onClose }: DialogProps & { member: Member }): JSX.Element {
  const task = useTask();
  function retire(retired: boolean): void {
    const command = { type: 'change-member', member: member.id, retired } as const;
    task.run(() => clubs.command(club.id, command, keysOf(club.id).organiser));
  }
  return (
    <Dialog title={member.name} onClose={onClose}>
      <Switch label={t('club.retired')} on={member.retired} onChange={retire} />
      <TaskProblem task={task} />
      <MemberFields club={club.id} member={member} />
    </Dialog>
  );
}

function ClubDialog({ club, onClose }: DialogProps): JSX.Element {
  const [name, setName] = useState(club.name);
  const task = useTask();
  const rename = (): Promise<void> =>
    clubs.command(club.id, { type: 'rename', name }, keysOf(club.id).organiser).then(onClose);
  return (
    <Dialog title={t('club.invite')} onClose={onClose}>
      <ShareLink path={`/club/${club.id}`} />
      <Form onSubmit={() => task.run(rename)}>
        <TextField
          label={t('club.name')}
          most={MOST_TITLE_LETTERS}
          value={name}
          onChange={setName}
        />
        <TaskProblem task={task} />
        {name !== club.name && <Button look="primary">{t('club.save')}</Button>}
      </Form>
    </Dialog>
  );
}

export function Members({ club }: { club: ClubView }): JSX.Element {
  const [open, setOpen] = useState<number | 'club'>();
  const close = (): void => setOpen(undefined);
  const edited = club.members.find(({ id }) => id === open);
  const members = [...club.members].sort((a, b) => a.name.localeCompare(b.name, locale()));
  return (
    <Panel title={t('club.members')}>
      <ul class="event-people">
        {members.map(({ id, name, retired }) => (
          <li key={id}>
            <button type="button" class="button" onClick={() => setOpen(id)}>
              <span class={retired ? 'muted' : undefined}>{name}</span>
            </button>
          </li>
        ))}
      </ul>
      <div class="row">
        <Button icon="people" onClick={() => setOpen('club')}>
          {t('club.invite')}
        </Button>
        <OrganiserLink club={club.id} />
      </div>
      {open === 'club' && <ClubDialog club={club} onClose={close} />}
      {edited && <MemberDialog club={club} member={edited} onClose={close} />}
    </Panel>
  );
}
