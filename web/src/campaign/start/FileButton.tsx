import type { JSX, TargetedEvent } from 'preact';
import { ApiFailure } from '../../api/client';
import { explain, explainInDetail } from '../../api/explain';
import { useTask } from '../../api/useRequest';
import { t } from '../../text';
import { Icon } from '../../ui/Icon';
import { ProblemNotice } from '../panels/controls';

/** The server's limit. A larger file is refused here, without the wait for its upload. */
const MOST_BYTES = 1024 * 1024;

export function explainFile(error: unknown): string {
  const hasDetail = error instanceof ApiFailure && error.message !== error.code;
  return t('home.recordProblem', { why: hasDetail ? explainInDetail(error) : explain(error) });
}

/** Notepad's "Unicode" is UTF-16, which only its first two bytes give away. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  return new TextDecoder(first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8').decode(bytes);
}

interface Props {
  label: string;
  onOpen: (name: string, text: string) => Promise<void> | void;
}

export function FileButton({ label, onOpen }: Props): JSX.Element {
  const task = useTask(explainFile);

  async function open(file: File): Promise<void> {
    if (file.size > MOST_BYTES) throw new ApiFailure({ code: 'too-large' });
    await onOpen(file.name, decode(new Uint8Array(await file.arrayBuffer())));
  }

  function choose({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    const file = input.files?.[0];
    if (file) task.run(() => open(file).finally(() => (input.value = '')));
  }

  return (
    <>
      <label class="button file-button">
        <Icon name="open" />
        {label}
        <input type="file" class="visually-hidden" disabled={task.busy} onChange={choose} />
      </label>
      <ProblemNotice text={task.problem} />
    </>
  );
}
