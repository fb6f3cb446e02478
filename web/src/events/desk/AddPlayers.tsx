// Players without a phone: typed, pasted from a class list, or picked from the club.
import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { ApiFailure } from '../../api/client';
import { explain } from '../../api/explain';
import { useRequest } from '../../api/useRequest';
import { LevelField } from '../../newgame/LevelField';
import { botOfLevel, lastLevel } from '../../storage/level';
import { t } from '../../text';
import { Dialog } from '../../ui/Dialog';
import { clubs } from '../api';
import type { EventView } from '../api';
import { Button, Form, MOST_NICKNAME_LETTERS } from '../parts/fields';
import { TaskProblem } from '../parts/LivePage';
import { NameList } from '../parts/NameList';
import { namesIn } from './classList';
import { useOrders } from './orders';

function explainFor(names: string[], error: unknown): string {
  const name = error instanceof ApiFailure && names[Number(error.params.line) - 1];
  if (name && error.code === 'name-taken') return t('event.add.taken', { name });
  if (name && error.code === 'too-large') {
    return t('event.add.tooLong', { name, most: MOST_NICKNAME_LETTERS });
  }
  return explain(error);
}

export function AddPlayers(props: { view: EventView; onClose: () => void }): JSX.Element {
  const { view, onClose } = props;
  const [text, setText] = useState('');
  const names = namesIn(text);
  const wasReworded = names.length > 0 && names.join('\n') !== text.trim();
  const { send, task } = useOrders(view, (error) => explainFor(names, error));
  const clubId = view.club.id;
  const { value: club } = useRequest(useCallback(() => clubs.view(clubId), [clubId]));
  const absent = (club?.members ?? []).filter(
    ({ id, name, retired }) =>
      !retired && !names.includes(name) && !view.people.some(({ member }) => member === id),
  );

  return (
    <Dialog title={t('event.add.title')} onClose={onClose}>
      <Form onSubmit={() => send({ type: 'add-players', names }, onClose)}>
        <label class="field">
          <span class="field-label">{t('event.add.names')}</span>
          <textarea
            class="input event-text"
            rows={6}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <p class="muted small">{t('event.add.hint')}</p>
        {absent.length > 0 && (
          <div class="row" role="group" aria-label={t('club.members')}>
            {absent.map(({ id, name }) => (
              <Button key={id} onClick={() => setText([...names, name].join('\n'))}>
                + {name}
              </Button>
            ))}
          </div>
        )}
        {wasReworded && <NameList names={names} label={t('event.add.read')} />}
        <TaskProblem task={task} />
        <Button look="primary" disabled={task.busy || names.length === 0}>
          {names.length > 0 ? t('event.add.go', { count: names.length }) : t('event.add.none')}
        </Button>
      </Form>
      <h3>{t('event.add.bot')}</h3>
      <p class="muted small">{t('event.add.botHint')}</p>
      <LevelField />
      <Button
        icon="computer"
        disabled={task.busy}
        onClick={() => send({ type: 'add-bot', bot: botOfLevel(lastLevel.get()) }, onClose)}
      >
        {t('event.add.botGo')}
      </Button>
    </Dialog>
  );
}
