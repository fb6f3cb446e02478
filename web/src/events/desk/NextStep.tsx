// What the event is waiting for, and the button that moves it on.
import type { JSX } from 'preact';
import { t } from '../../text';
import { Spoken } from '../../ui/Announcer';
import type { EventView } from '../api';
import { Button } from '../parts/fields';
import { TaskProblem } from '../parts/LivePage';
import { winnersText } from '../parts/Overview';
import { hasTeams, peopleOf, personName } from '../words';
import { useOrders } from './orders';

interface Props {
  view: EventView;
  onShowRound: (round: number) => void;
}

function situation(view: EventView): string {
  if (view.finished) return view.rounds > 0 ? winnersText(view) : t('event.finished');
  if (view.open_round !== null) {
    const count = view.boards.filter(({ open }) => open).length;
    return view.open_round === view.round
      ? t('event.next.waiting', { count })
      : t('event.next.waitingIn', { round: view.open_round });
  }
  if (view.rounds >= view.planned_rounds && view.rounds > 0) return t('event.next.last');
  if (view.obstacle) return t('error.too-few-players');
  if (view.rounds > 0) return t('event.next.complete', { round: view.rounds });
  return t('event.next.first', { count: view.planned_rounds });
}

function Notes({ view }: { view: EventView }): JSX.Element {
  const present = view.finished ? [] : view.people.filter(({ withdrawn }) => !withdrawn);
  const late = present.filter(({ paired }) => view.rounds > 0 && !paired);
  const alone = present.filter(
    ({ entrant }) => hasTeams(view) && peopleOf(view, entrant).length < 2,
  );
  const lateCode = view.format === 'knock-out' ? 'event.next.lateKnockOut' : 'event.next.late';
  const comma = t('common.comma');
  return (
    <>
      {late.length > 0 && (
        <p class="muted">{t(lateCode, { names: late.map(personName).join(comma) })}</p>
      )}
      {alone.length > 0 && (
        <p class="muted">{t('event.next.alone', { names: alone.map(personName).join(comma) })}</p>
      )}
    </>
  );
}

export function NextStep({ view, onShowRound }: Props): JSX.Element {
  const { send, pair, task } = useOrders(view);
  const { rounds, finished, obstacle, open_round: openRound } = view;
  const planDone = rounds > 0 && rounds >= view.planned_rounds;
  const round = rounds + 1;
  const offersRound = !planDone || obstacle === null;
  return (
    <section class="card stack">
      <div class="event-head">
        <div>
          <p class="event-news">
            <Spoken text={situation(view)} />
          </p>
          <Notes view={view} />
        </div>
        <div class="row">
          {openRound !== null && openRound !== view.round && (
            <Button onClick={() => onShowRound(openRound)}>
              {t('event.next.show', { round: openRound })}
            </Button>
          )}
          {!finished && openRound !== null && view.latecomers_can_play && (
            <Button onClick={() => pair({ type: 'pair-latecomers', round: rounds })}>
              {t('event.next.pairLate')}
            </Button>
          )}
          {!finished && rounds > 0 && (planDone || openRound === null) && (
            <Button
              look={planDone ? 'primary' : undefined}
              disabled={task.busy || openRound !== null}
              onClick={() => send({ type: 'finish' })}
            >
              {t(planDone ? 'event.next.finish' : 'event.next.finishEarly')}
            </Button>
          )}
          {!finished && offersRound && (
            <Button
              look={planDone ? undefined : 'primary'}
              disabled={task.busy || obstacle !== null}
              onClick={() => pair({ type: 'start-round', round })}
            >
              {planDone ? t('event.next.extra') : t('event.next.start', { round })}
            </Button>
          )}
          {finished && (
            <Button onClick={() => send({ type: 'reopen' })}>{t('event.next.reopen')}</Button>
          )}
        </div>
      </div>
      <TaskProblem task={task} />
    </section>
  );
}
