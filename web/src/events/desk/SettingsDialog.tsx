import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { navigate } from '../../router';
import { t } from '../../text';
import { Confirm, Dialog } from '../../ui/Dialog';
import type { EventSettings, EventView } from '../api';
import { OrganiserLink } from '../club/OwnLink';
import { FormatFields, NameField, SwitchFields } from '../parts/EventFields';
import { Button, Form } from '../parts/fields';
import { TaskProblem } from '../parts/LivePage';
import { useOrders } from './orders';

export function SettingsDialog(props: { view: EventView; onClose: () => void }): JSX.Element {
  const { view, onClose } = props;
  const { name, format, chat, rated, joining, wanted_rounds: rounds } = view;
  const [settings, onChange] = useState<EventSettings>({
    name,
    format,
    rounds,
    chat,
    rated,
    joining,
  });
  const [deleting, setDeleting] = useState(false);
  const { send, task } = useOrders(view);

  return (
    <Dialog title={t('event.desk.settings')} onClose={onClose}>
      <Form onSubmit={() => send({ type: 'change', ...settings }, onClose)}>
        <NameField settings={settings} onChange={onChange} />
        <FormatFields settings={settings} onChange={onChange} fixed={view.rounds > 0} />
        <SwitchFields settings={settings} onChange={onChange} />
        <TaskProblem task={task} />
        <Button look="primary" disabled={task.busy}>
          {t('club.save')}
        </Button>
      </Form>
      <div class="row">
        <OrganiserLink club={view.club.id} event={view.id} />
        <Button look="danger" onClick={() => setDeleting(true)}>
          {t('event.delete')}
        </Button>
      </div>
      {deleting && (
        <Confirm
          title={t('event.delete')}
          text={t('event.deleteText')}
          action={t('event.delete')}
          onConfirm={() => send({ type: 'delete' }, () => navigate(`/club/${view.club.id}`))}
          onClose={() => setDeleting(false)}
        />
      )}
    </Dialog>
  );
}
