import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Choice, Rules } from '../api/types';
import { useRequest } from '../api/useRequest';
import { engineOf } from '../engines';
import { wordName } from '../legends/cards/powerText';
import { redirect, useRoute } from '../router';
import { Actions } from '../table/Actions';
import { Refusal } from '../table/Status';
import type { TableSession } from '../table/useSession';
import { t } from '../text';
import { Loaded, Loading } from '../ui/Loaded';
import { Classroom } from './Classroom';
import { Coach, LeaveLink, NextSteps } from './Coach';
import { adviceFor, LEGENDS_TOPICS } from './legendsAdvice';
import { LEARNER, openSkirmish } from './tables';

function taskOf(rules: Rules, { kind, from, to }: Choice): string {
  const [start = '', end = ''] = [from, to].map((square) => rules.squares[square ?? -1]?.name);
  return kind === 'move'
    ? t('guide.legends.try', { from: start, to: end })
    : t('guide.legends.tryPower', { from: start, power: wordName(kind) });
}

function Skirmish({ session }: { session: TableSession }): JSX.Element {
  const { rules, live, history, send } = session;
  const { Setup, Play } = engineOf(rules);
  const { phase, pending } = live.view.state;
  const { topic, aside, suggestion } = adviceFor(rules, live);
  const over = phase === 'over';
  const steps = LEGENDS_TOPICS.length;
  const notice = (
    <Coach
      step={(over ? steps : LEGENDS_TOPICS.indexOf(topic)) + 1}
      steps={steps}
      text={t(`guide.legends.${over ? 'end' : (aside ?? topic)}`)}
      task={suggestion && taskOf(rules, suggestion)}
    >
      {over && <NextSteps rules={rules} />}
    </Coach>
  );

  if (phase === 'setup' && live.held.length > 0 && pending.includes(LEARNER)) {
    return (
      <Setup
        {...{ rules, seat: LEARNER, table: live.table.id }}
        onReady={(setup) => send({ type: 'setup', serial: live.serial, ...setup })}
      >
        {notice}
        <Refusal session={session} />
      </Setup>
    );
  }
  const { from, to } = suggestion ?? {};
  const points = from !== undefined && to !== undefined && from !== to && !history.inPast;
  const actions = over ? <LeaveLink /> : <Actions session={session} />;
  const host = { notice, actions, arrows: points ? [{ from, to }] : [] };
  return <Play session={{ ...session, host }} />;
}

/** Puts the table in the address, so that a reload goes on with the same battle. */
function Opening(): JSX.Element {
  const request = useRequest(openSkirmish);
  const table = request.value;
  useEffect(() => {
    if (table) redirect(`${location.pathname}?table=${table}`);
  }, [table]);
  return <Loaded request={request}>{() => <Loading />}</Loaded>;
}

/** A real skirmish, with a coach who follows what the learner has done so far. */
export function GuidedSkirmish(): JSX.Element {
  const table = useRoute().query.get('table');
  if (!table) return <Opening />;
  return <Classroom id={table}>{(session) => <Skirmish session={session} />}</Classroom>;
}
