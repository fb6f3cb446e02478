import './ui.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../text';
import { Icon } from './Icon';

/** A line of text to take away. It stays selected, for a browser that will not copy it. */
export function CopyField({ label, text }: { label: string; text: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  function copy(): void {
    input.current?.focus();
    input.current?.setSelectionRange(0, text.length);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- plain HTTP has no clipboard API
    setCopied(document.execCommand('copy'));
  }

  return (
    <div class="copy-field">
      <input
        ref={input}
        class="input"
        readOnly
        aria-label={label}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="button primary" onClick={copy}>
        <Icon name={copied ? 'check' : 'copy'} />
        {copied ? t('common.copied') : t('common.copy')}
      </button>
    </div>
  );
}
