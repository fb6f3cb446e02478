// A member's games for the ladder: those under way, those offered, and a new one.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameSummary } from '../../api/types';
import { useTask } from '../../api/useRequest';
import { botTitle, gameTitle } from '../../games/names';
import { ClockFields, NO_CLOCK } from '../../newgame/ClockFields';
import { describeControl } from '../../table/clocks/time';
import { listOf, t } from '../../text';
import { Dialog } from '../../ui/Dialog';
import { clubs, events } from '../api';
import type { Challenge, ClubView, Invited } from '../api';
import { keysOf } from '../keys';
import { Button, Form, SelectField } from '../parts/fields';
import { TaskProblem } from '../parts/LivePage';
import { useOwnTable } from '../useEvent';
import { personName } from '../words';

interface Props {
  club: ClubView;
  game: GameSummary;
}

function candidates({ ladder, members, you }: ClubView): { invited: Invited; label: string }[] {
  const bots = Object.entries(ladder?.bots ?? {}).map(([bot, rating]) => ({
    invited: { bot },
    label: `${botTitle(bot)} (${rating})`,
  }));
  const people = members
    .filter(({ id, linked, retired }) => linked && !retired && id !== you.member)
    .map(({ id, name }) => ({ invited: { member: id }, label: name }));
  return [...bots, ...people];
}

function NewChallenge({ club, game, onClose }: Props & { onClose: () => void }): JSX.Element {
  const offered = candidates(club);
  const [picks, setPicks] = useState(game.seats.slice(1).map(() => 0));
  const [clock, setClock] = useState(NO_CLOCK);
  const task = useTask();
  const partners = game.seats.filter(({ team }) => team === 0).length - 1;

  function challenge(): void {
    const others = picks.flatMap((pick) => offered[pick]?.invited ?? []);
    const request = { game: game.name, others, clock };
    task.run(() => clubs.challenge(club.id, request, keysOf(club.id).member).then(onClose));
  }

  return (
    <Dialog title={t('club.play')} onClose={onClose}>
      <Form onSubmit={challenge}>
        <p>{t('club.playText', { game: gameTitle(game) })}</p>
        {picks.map((pick, index) => (
          <SelectField
            key={index}
            label={t(index < partners ? 'event.partner' : 'new.opponent')}
            choices={offered.map(({ label }, value) => ({ value, label }))}
            value={pick}
            onChange={(chosen) => setPicks(picks.map((old, at) => (at === index ? chosen : old)))}
          />
        ))}
        <ClockFields clock={clock} timesSetup onChange={setClock} />
        <TaskProblem task={task} />
        <Button look="primary" disabled={task.busy}>
          {t('club.challenge')}
        </Button>
      </Form>
    </Dialog>
  );
}

function ChallengeLine({ club, challenge }: { club: ClubView; challenge: Challenge }): JSX.Element {
  const { id, terms, people, accepted, table } = challenge;
  const task = useTask();
  const token = keysOf(club.id).member;
  const others = people.filter(({ member }) => member !== club.you.member).map(personName);
  const state = table ? 'playing' : accepted ? 'waiting' : 'offered';
  const answer = (type: 'accept' | 'decline'): void =>
    task.run(() => events.command(id, { type }, token));
  useOwnTable(table, token);
  return (
    <div class="notice stack">
      <p>
        {t(`club.challenge.${state}`, { game: gameTitle(terms), names: listOf(others, 'and') })}{' '}
        {!table && terms.clock && describeControl(terms.clock)}
      </p>
      <div class="row">
        {table && (
          <a class="button primary" href={`/t/${table}`}>
            {t('event.you.toTable')}
          </a>
        )}
        {!accepted && (
          <Button look="primary" onClick={() => answer('accept')}>
            {t('offer.accept')}
          </Button>
        )}
        {!table && (
          <Button onClick={() => answer('decline')}>
            {t(accepted ? 'offer.withdraw' : 'offer.decline')}
          </Button>
        )}
      </div>
      <TaskProblem task={task} />
    </div>
  );
}

export function Challenges({ club, game }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <>
      {club.challenges.map((challenge) => (
        <ChallengeLine key={challenge.id} club={club} challenge={challenge} />
      ))}
      <Button look="primary" icon="swords" onClick={() => setAsking(true)}>
        {t('club.play')}
      </Button>
      {asking && <NewChallenge club={club} game={game} onClose={() => setAsking(false)} />}
    </>
  );
}
