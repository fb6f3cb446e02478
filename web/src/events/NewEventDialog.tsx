import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { api } from '../api/client';
import type { GameSummary } from '../api/types';
import { useRequest, useTask } from '../api/useRequest';
import { ClockFields, NO_CLOCK } from '../newgame/ClockFields';
import { GameSelect } from '../newgame/GameSelect';
import { OptionFields } from '../newgame/OptionFields';
import { navigate } from '../router';
import { t } from '../text';
import { Dialog } from '../ui/Dialog';
import { Loaded } from '../ui/Loaded';
import { clubs, events } from './api';
import type { EventSettings } from './api';
import { keepKey, keysOf } from './keys';
import { FormatFields, NameField, SwitchFields } from './parts/EventFields';
import { Button, Form, MOST_TITLE_LETTERS, TextField } from './parts/fields';
import { TaskProblem } from './parts/LivePage';

const USUAL_SETTINGS: EventSettings = {
  name: '',
  format: 'swiss',
  rounds: 0,
  chat: false,
  rated: true,
  joining: true,
};

interface Props {
  /** Without one, the form founds a club too. */
  club?: string;
  game?: string;
  onClose: () => void;
}

function NewEventForm(props: {
  club?: string;
  games: GameSummary[];
  first: GameSummary;
}): JSX.Element {
  const [clubName, setClubName] = useState('');
  const [game, setGame] = useState(props.first);
  const [chosen, choose] = useState(USUAL_SETTINGS);
  const [settings, setSettings] = useState<Record<string, string>>({});
  const [clock, setClock] = useState(NO_CLOCK);
  const club = useRef(props.club);
  const task = useTask();

  async function create(): Promise<void> {
    if (!club.current) {
      const founded = await clubs.create(clubName);
      keepKey(founded.club, 'organiser', founded.token);
      club.current = founded.club;
    }
    const request = { ...chosen, game: game.name, settings, clock };
    const { event } = await events.create(club.current, request, keysOf(club.current).organiser);
    navigate(`/e/${event}`);
  }

  function changeGame(next: GameSummary): void {
    setGame(next);
    setSettings({});
  }

  return (
    <Form onSubmit={() => task.run(create)}>
      {!props.club && (
        <TextField
          label={t('club.name')}
          hint={t('club.nameHint')}
          most={MOST_TITLE_LETTERS}
          value={clubName}
          onChange={setClubName}
        />
      )}
      <NameField settings={chosen} onChange={choose} />
      <GameSelect games={props.games} game={game} label={t('event.game')} onChange={changeGame} />
      <FormatFields settings={chosen} onChange={choose} />
      <ClockFields clock={clock} timesSetup onChange={setClock} />
      <SwitchFields settings={chosen} onChange={choose} />
      <OptionFields key={game.name} game={game} settings={settings} onChange={setSettings} />
      <TaskProblem task={task} />
      <Button look="primary" disabled={task.busy}>
        {t('event.new.go')}
      </Button>
    </Form>
  );
}

export function NewEventDialog({ club, game, onClose }: Props): JSX.Element {
  return (
    <Dialog title={t('event.new.title')} onClose={onClose}>
      <Loaded request={useRequest(api.games)}>
        {({ games }) => {
          const first = games.find(({ name }) => name === game) ?? games[0];
          if (!first) return <p>{t('new.notOffered')}</p>;
          return <NewEventForm club={club} games={games} first={first} />;
        }}
      </Loaded>
    </Dialog>
  );
}
