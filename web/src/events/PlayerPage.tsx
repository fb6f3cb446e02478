// An event on a player's phone: joining, then where to be in each round.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useTask } from '../api/useRequest';
import { followedEvent } from '../storage/followedEvent';
import { listOf, t } from '../text';
import { Spoken } from '../ui/Announcer';
import { Confirm } from '../ui/Dialog';
import { events } from './api';
import type { EventBoard, EventView, Person } from './api';
import { OwnLink } from './club/OwnLink';
import { JoinForm } from './JoinForm';
import { keysOf, useKeys } from './keys';
import { ArbiterLink } from './parts/ArbiterLink';
import { Boards, RoundStepper, WatchLink } from './parts/Boards';
import { Button, Panel } from './parts/fields';
import { LivePage, TaskProblem } from './parts/LivePage';
import { NameList } from './parts/NameList';
import { EventHeader, StandingsPanel, winnersText } from './parts/Overview';
import { tableToPlay, useEvent, useOwnTable } from './useEvent';
import type { EventAddress } from './useEvent';
import { byName, personName, playersAt, pointsFor, seatLabel, sidesOf } from './words';

interface OwnProps {
  view: EventView;
  person: Person;
}

function boardNews({ view, person }: OwnProps, board: EventBoard): string {
  const side = board.entrants.indexOf(person.entrant);
  const seat = board.people.indexOf(person.id);
  if (board.bye) return t(`event.you.bye.${view.format}`);
  if (board.result && board.open) return t('event.you.undecided');
  if (board.result) {
    const points = pointsFor(board.result, side);
    return t(points === 1 ? 'event.you.won' : points > 0 ? 'event.you.drew' : 'event.you.lost');
  }
  if (seat < 0) return t('event.you.nextRound');
  const opponents = sidesOf(view).filter((other) => other !== side);
  const pairing = t('event.you.play', {
    board: board.board,
    side: seatLabel(view, seat),
    opponents: listOf(
      opponents.map((other) => playersAt(view, board, other)),
      'and',
    ),
  });
  return board.table ? pairing : pairing + t('common.space') + t('event.you.onSet');
}

function news({ view, person }: OwnProps): string {
  const row = view.standings.rows.find(({ entrant }) => entrant === person.entrant);
  if (view.finished) {
    return t('event.you.placed', { place: row?.place ?? 0, total: view.standings.rows.length });
  }
  if (person.withdrawn && !view.you.board?.open) return t('event.you.left');
  if (view.rounds === 0) return t('event.you.waiting');
  if (view.you.board) return boardNews({ view, person }, view.you.board);
  if (view.format !== 'knock-out') return t('event.you.nextRound');
  return t(person.paired ? 'event.you.out' : 'event.you.tooLate');
}

function OwnCard({ view, person }: OwnProps): JSX.Element {
  const [leaving, setLeaving] = useState(false);
  const task = useTask();
  const table = tableToPlay(view);
  const token = keysOf(view.club.id).member;

  function change(what: { withdrawn?: boolean; on_set?: boolean }): void {
    const command = { type: 'change-player', person: person.id, ...what } as const;
    task.run(() => events.command(view.id, command, token));
  }

  return (
    <Panel title={personName(person)} tools={<OwnLink club={view.club.id} event={view.id} />}>
      <p class="event-news">
        <Spoken text={news({ view, person })} />
      </p>
      {table && (
        <a class="button primary" href={`/t/${table}`}>
          {t('event.you.toTable')}
        </a>
      )}
      {view.you.board && <ArbiterLink view={view} board={view.you.board} />}
      <TaskProblem task={task} />
      <div class="row">
        {!view.finished && !person.withdrawn && (
          <>
            <Button onClick={() => change({ on_set: !person.on_set })}>
              {t(person.on_set ? 'event.you.usePhone' : 'event.you.useSet')}
            </Button>
            <Button onClick={() => setLeaving(true)}>{t('event.withdraw')}</Button>
          </>
        )}
        {!view.finished && person.withdrawn && (
          <Button onClick={() => change({ withdrawn: false })}>{t('event.you.comeBack')}</Button>
        )}
      </div>
      {leaving && (
        <Confirm
          title={t('event.withdraw')}
          text={t('event.withdrawText')}
          action={t('event.withdraw')}
          onConfirm={() => change({ withdrawn: true })}
          onClose={() => setLeaving(false)}
        />
      )}
    </Panel>
  );
}

function Entry({ view }: { view: EventView }): JSX.Element | null {
  const person = view.people.find(({ id }) => id === view.you.person);
  if (person) return <OwnCard view={view} person={person} />;
  if (view.finished) return null;
  return view.joining ? (
    <JoinForm view={view} />
  ) : (
    <p class="notice">{t('error.joining-closed')}</p>
  );
}

function Gathered({ view: { people } }: { view: EventView }): JSX.Element | null {
  if (people.length === 0) return null;
  return (
    <Panel title={t('event.players', { count: people.length })}>
      <NameList names={byName(people).map(personName)} />
    </Panel>
  );
}

export function PlayerPage({ id, club }: EventAddress): JSX.Element {
  const [round, setRound] = useState<number>();
  const token = useKeys(club).member;
  const live = useEvent({ id, club }, token, round);
  const plays = live.value !== undefined && live.value.you.person !== null && !live.value.finished;
  useEffect(() => {
    if (plays) followedEvent.set({ id, club });
  }, [id, club, plays]);
  useOwnTable(tableToPlay(live.value), token);

  return (
    <LivePage live={live}>
      {(view) => (
        <div class="page narrow event">
          <EventHeader view={view} />
          {view.finished && view.rounds > 0 && <p class="event-winner">{winnersText(view)}</p>}
          <Entry view={view} />
          {view.rounds === 0 ? (
            <Gathered view={view} />
          ) : (
            <>
              <Panel
                title={t('event.round', { round: view.round })}
                tools={<RoundStepper view={view} onChange={setRound} />}
              >
                <Boards
                  view={view}
                  tools={(board) => <WatchLink board={board} />}
                  below={(board) => <ArbiterLink view={view} board={board} />}
                />
              </Panel>
              <StandingsPanel view={view} />
            </>
          )}
        </div>
      )}
    </LivePage>
  );
}
