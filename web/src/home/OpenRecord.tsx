import type { JSX, TargetedEvent } from 'preact';
import { api, ApiFailure } from '../api/client';
import { explain, explainInDetail } from '../api/explain';
import { useTask } from '../api/useRequest';
import { navigate } from '../router';
import { holdTable } from '../storage/tables';
import { leaveArrivalNote } from '../table/arrivalNotes';
import { t } from '../text';
import { Icon } from '../ui/Icon';
import { Tool } from './Tool';

/** The server's limit. A larger file is refused here, without the wait for its upload. */
const MOST_RECORD_BYTES = 8 * 1024 * 1024;

function explainFile(error: unknown): string {
  const hasDetail = error instanceof ApiFailure && error.message !== error.code;
  return t('home.recordProblem', { why: hasDetail ? explainInDetail(error) : explain(error) });
}

async function openRecord(file: File): Promise<void> {
  if (file.size > MOST_RECORD_BYTES) throw new ApiFailure({ code: 'too-large' });
  const { table, token, warning } = await api.openReplay(file);
  holdTable(table, token);
  if (warning) {
    const why = explainInDetail(new ApiFailure(warning));
    leaveArrivalNote(table, t('home.recordStopsEarly', { why }));
  }
  navigate(`/review/${table}`);
}

export function OpenRecord(): JSX.Element {
  const task = useTask(explainFile);

  function choose({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    const file = input.files?.[0];
    if (file) task.run(() => openRecord(file).finally(() => (input.value = '')));
  }

  return (
    <Tool hint={t('home.openRecordHint')}>
      <label class="tool-control">
        <Icon name="open" />
        {t('home.openRecord')}
        <input type="file" class="visually-hidden" disabled={task.busy} onChange={choose} />
      </label>
      {task.problem && (
        <p class="notice danger" role="alert">
          {task.problem}
        </p>
      )}
    </Tool>
  );
}
