import './ui.css';
import type { JSX } from 'preact';

interface Props {
  label: string;
  hint?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, hint, on, onChange }: Props): JSX.Element {
  return (
    <label class="setting">
      <span>
        {label}
        {hint && <span class="setting-hint muted small">{hint}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        class="switch"
        checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
