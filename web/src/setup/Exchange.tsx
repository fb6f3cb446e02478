// A setup as a line of text or as a file, in and out.
import type { JSX } from 'preact';
import { useCallback, useRef, useState } from 'preact/hooks';
import { api, ApiFailure } from '../api/client';
import { explain, explainInDetail } from '../api/explain';
import type { Rules } from '../api/types';
import { useRequest, useTask } from '../api/useRequest';
import { t } from '../text';
import { Dialog } from '../ui/Dialog';
import { download } from '../ui/download';
import { piecesOf } from './army';
import type { Workbench } from './useArmy';

const LARGEST_FILE_BYTES = 4096;
const JQL_PIECES = 25;

function fitsJql({ family, setup_pieces }: Rules): boolean {
  return family === 'luzhanqi' && setup_pieces === JQL_PIECES;
}

/** The server's own words name the place of a fault in a text or a file. */
function explainFault(error: unknown): string {
  const aboutInput = error instanceof ApiFailure && error.message !== error.code;
  return aboutInput ? explainInDetail(error) : explain(error);
}

async function base64Of(file: File): Promise<string> {
  if (file.size > LARGEST_FILE_BYTES) {
    throw new ApiFailure({ code: 'setup-too-large' });
  }
  return btoa(String.fromCharCode(...new Uint8Array(await file.arrayBuffer())));
}

function blobOf(base64: string): Blob {
  return new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
}

interface ExchangeProps {
  bench: Workbench;
  onClose: () => void;
}

export function Exchange({ bench, onClose }: ExchangeProps): JSX.Element {
  const { rules, subject, army } = bench;
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const task = useTask(explainFault);
  const [typed, setTyped] = useState<string | null>(null);
  const [copied, setCopied] = useState(false);
  const current = useRequest(
    useCallback(() => api.checkSetup({ ...subject, pieces: piecesOf(army) }), [subject, army]),
  );
  const text = typed ?? current.value?.text ?? '';
  const problem = task.problem ?? (current.error ? explain(current.error) : null);

  function copy(): void {
    field.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- plain HTTP has no clipboard API
    setCopied(document.execCommand('copy'));
  }

  async function takeText(): Promise<void> {
    bench.adopt(await api.checkSetup({ ...subject, text }));
    onClose();
  }

  async function open(file: File): Promise<void> {
    bench.adopt(await api.importSetup({ ...subject, data: await base64Of(file) }));
    onClose();
  }

  async function saveJql(): Promise<void> {
    const { data } = await api.exportSetup({ ...subject, pieces: piecesOf(army), format: 'jql' });
    download(`${rules.name}.jql`, blobOf(data));
  }

  return (
    <Dialog title={t('setup.exchange')} onClose={onClose}>
      <label class="stack">
        <span class="muted">{t('setup.textHint')}</span>
        <textarea
          ref={field}
          class="input setup-text"
          rows={3}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setCopied(false);
          }}
        />
      </label>
      {problem && (
        <p class="notice danger" role="alert">
          {problem}
        </p>
      )}
      <div class="setup-tools">
        <button type="button" class="button" disabled={text === ''} onClick={copy}>
          {copied ? t('setup.copied') : t('setup.copy')}
        </button>
        <button
          type="button"
          class="button primary"
          disabled={typed === null || task.busy}
          onClick={() => task.run(takeText)}
        >
          {t('setup.useText')}
        </button>
      </div>
      <div class="setup-tools">
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          {fitsJql(rules) ? t('setup.openJql') : t('setup.openFile')}
        </button>
        {fitsJql(rules) && (
          <button type="button" class="button" onClick={() => task.run(saveJql)}>
            {t('setup.saveJql')}
          </button>
        )}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) task.run(() => open(file));
          currentTarget.value = '';
        }}
      />
    </Dialog>
  );
}
