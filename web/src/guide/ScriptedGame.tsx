import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { explain } from '../api/explain';
import type { Rules } from '../api/types';
import { useRequest } from '../api/useRequest';
import type { Move } from '../board/types';
import { engineOf } from '../engines';
import type { TableSession } from '../table/useSession';
import { lookUp, t } from '../text';
import { Loaded } from '../ui/Loaded';
import { Classroom } from './Classroom';
import { Coach, LeaveLink, NextSteps } from './Coach';
import type { Lesson } from './lessons';
import { COACH, LEARNER, openLesson, playForCoach } from './tables';
import type { LessonTable } from './tables';

const PLIES_A_STEP = 2;

interface Props {
  lesson: Lesson;
  table: LessonTable;
  session: TableSession;
  settled: boolean;
}

function arrowOf(rules: Rules, from: string, to: string): Move {
  const square = (name: string): number => rules.squares.findIndex((each) => each.name === name);
  return { from: square(from), to: square(to) };
}

function Script({ lesson: { steps }, table, session, settled }: Props): JSX.Element {
  const { rules, live, history } = session;
  const { ply, phase, to_move: toMove } = live.view.state;
  const index = phase === 'over' ? steps.length : Math.floor(ply / PLIES_A_STEP);
  const step = steps[index];
  const [from = '', to = ''] = step?.move.split('-') ?? [];
  const arrow = arrowOf(rules, from, to);
  const [strayedAt, setStrayedAt] = useState<number | null>(null);

  const reply = toMove === COACH && settled ? step?.reply : undefined;
  const answer = useRequest(
    useCallback(() => (reply ? playForCoach(table, reply) : Promise.resolve()), [table, reply]),
  );

  /** An illegal move goes to the server, whose refusal teaches the rule. */
  function play(word: string): void {
    const choice = live.choices.find((each) => each.word === word);
    const strays = choice && (choice.from !== arrow.from || choice.to !== arrow.to);
    if (strays) setStrayedAt(ply);
    else session.play(word);
  }

  const asks = step !== undefined && toMove === LEARNER;
  const task = t(strayedAt === ply ? 'guide.strayed' : 'guide.move', { from, to });
  const notice = (
    <Coach
      step={index + 1}
      steps={steps.length}
      text={lookUp(`guide.${rules.name}.${step?.topic ?? 'end'}`) ?? ''}
      task={asks ? task : undefined}
    >
      {!step && <NextSteps rules={rules} />}
      {answer.error !== undefined && (
        <button type="button" class="button" onClick={answer.retry}>
          {explain(answer.error)} {t('common.retry')}
        </button>
      )}
    </Coach>
  );
  const { Play } = engineOf(rules);
  const arrows = asks && !history.inPast ? [arrow] : [];
  return <Play session={{ ...session, play, host: { notice, actions: <LeaveLink />, arrows } }} />;
}

/** A short game in which the learner makes the moves that the coach explains. */
export function ScriptedGame({ game, lesson }: { game: string; lesson: Lesson }): JSX.Element {
  const request = useRequest(useCallback(() => openLesson(game, lesson), [game, lesson]));
  return (
    <Loaded request={request}>
      {(table) => (
        <Classroom id={table.id}>
          {(session, settled) => <Script {...{ lesson, table, session, settled }} />}
        </Classroom>
      )}
    </Loaded>
  );
}
