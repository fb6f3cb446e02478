import type { JSX } from 'preact';
import type { Task } from '../../api/useRequest';
import { t } from '../../text';
import { Spoken } from '../../ui/Announcer';
import { Loaded } from '../../ui/Loaded';
import type { Live } from '../useLive';

interface Props<Value> {
  live: Live<Value>;
  children: (value: Value) => JSX.Element;
}

/** Keeps showing the last view while the server is away. */
export function LivePage<Value>({ live, children }: Props<Value>): JSX.Element {
  return (
    <>
      <Loaded request={live}>{children}</Loaded>
      {!live.connected && live.value !== undefined && (
        <p class="reconnecting notice warning">
          <Spoken text={t('status.reconnecting')} />
        </p>
      )}
    </>
  );
}

export function TaskProblem({ task }: { task: Task }): JSX.Element | null {
  if (!task.problem) return null;
  return (
    <p class="notice danger" role="alert">
      {task.problem}
    </p>
  );
}
