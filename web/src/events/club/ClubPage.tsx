// /club/ID: a ladder for each game, the club's events, and its members.
import '../events.css';
import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { api } from '../../api/client';
import type { GameSummary } from '../../api/types';
import { useRequest, useTask } from '../../api/useRequest';
import { gameTitle } from '../../games/names';
import { GameSelect } from '../../newgame/GameSelect';
import { redirect, useRoute } from '../../router';
import { t } from '../../text';
import { Loaded } from '../../ui/Loaded';
import { useTitle } from '../../ui/useTitle';
import { clubs } from '../api';
import type { ClubView } from '../api';
import { memberKey, useKeys } from '../keys';
import { Button, Form, MOST_NICKNAME_LETTERS, Panel, TextField } from '../parts/fields';
import { LivePage, TaskProblem } from '../parts/LivePage';
import { useLive } from '../useLive';
import { Challenges } from './Challenges';
import { EventList } from './EventList';
import { KeyPage } from './KeyPage';
import { LadderTable } from './LadderTable';
import { Members } from './Members';
import { OwnLink } from './OwnLink';

function JoinClub({ club }: { club: ClubView }): JSX.Element {
  const [name, setName] = useState('');
  const task = useTask();
  return (
    <Panel title={t('club.join')}>
      <Form onSubmit={() => task.run(() => clubs.join(club.id, name, memberKey(club.id)))}>
        <TextField
          label={t('event.join.name')}
          hint={t('event.join.nameHint')}
          most={MOST_NICKNAME_LETTERS}
          value={name}
          onChange={setName}
        />
        <TaskProblem task={task} />
        <Button disabled={task.busy}>{t('event.join.go')}</Button>
      </Form>
    </Panel>
  );
}

interface Props {
  club: ClubView;
  games: GameSummary[];
  game: GameSummary;
}

function LadderPanel({ club, games, game }: Props): JSX.Element {
  const { ladder } = club;
  const measuredIn = games.find(({ name }) => name === ladder?.bots_measured_in);
  const show = ({ name }: GameSummary): void =>
    redirect(`/club/${club.id}?game=${encodeURIComponent(name)}`);
  return (
    <Panel title={t('club.ladder')}>
      <GameSelect games={games} game={game} onChange={show} />
      {ladder && <LadderTable club={club} ladder={ladder} />}
      <p class="muted small">
        {t('club.ladderText')} {measuredIn && t('club.botsText', { game: gameTitle(measuredIn) })}
      </p>
    </Panel>
  );
}

function Clubroom({ club, games, game }: Props): JSX.Element {
  const { organiser } = useKeys(club.id);
  const member = club.members.find(({ id }) => id === club.you.member);
  useTitle(club.name);
  return (
    <div class="page event">
      <h1>{club.name}</h1>
      <div class="event-columns">
        <div class="stack">
          {member && (
            <Panel title={member.name} tools={<OwnLink club={club.id} />}>
              <Challenges club={club} game={game} />
            </Panel>
          )}
          <LadderPanel club={club} games={games} game={game} />
        </div>
        <div class="stack">
          <Panel title={t('club.events')}>
            <EventList club={club} />
          </Panel>
          {organiser && <Members club={club} />}
          {!member && <JoinClub club={club} />}
        </div>
      </div>
    </div>
  );
}

function LiveClub({ id, ...rest }: { id: string } & Omit<Props, 'club'>): JSX.Element {
  const token = useKeys(id).member;
  const { name } = rest.game;
  const load = useCallback(() => clubs.view(id, token, name), [id, token, name]);
  return (
    <LivePage live={useLive(id, null, load)}>
      {(club) => <Clubroom club={club} {...rest} />}
    </LivePage>
  );
}

export function ClubPage({ id }: { id: string }): JSX.Element {
  const { path, query } = useRoute();
  const request = useRequest(useCallback(() => Promise.all([api.games(), clubs.view(id)]), [id]));
  if (path[2] === 'key') return <KeyPage id={id} />;
  return (
    <Loaded request={request}>
      {([{ games }, club]) => {
        const wanted = query.get('game') ?? club.games[0];
        const game = games.find(({ name }) => name === wanted) ?? games[0];
        return game ? <LiveClub id={id} games={games} game={game} /> : <p>{t('new.notOffered')}</p>;
      }}
    </Loaded>
  );
}
