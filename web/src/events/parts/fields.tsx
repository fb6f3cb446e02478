// Small controls that the club's pages share.
import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../ui/Icon';
import type { IconName } from '../../ui/Icon';

export const MOST_NICKNAME_LETTERS = 20;
export const MOST_TITLE_LETTERS = 60;

interface ButtonProps {
  look?: 'primary' | 'danger' | 'quiet';
  icon?: IconName;
  disabled?: boolean;
  /** Without it, the button submits its form. */
  onClick?: () => void;
  children: ComponentChildren;
}

export function Button({ look, icon, disabled, onClick, children }: ButtonProps): JSX.Element {
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={`button ${look ?? ''}`}
      disabled={disabled}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function Form(props: { onSubmit: () => void; children: ComponentChildren }): JSX.Element {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit();
      }}
    >
      {props.children}
    </form>
  );
}

interface TextProps {
  label: string;
  hint?: string;
  most: number;
  value: string;
  onChange: (value: string) => void;
}

export function TextField({ label, hint, most, value, onChange }: TextProps): JSX.Element {
  return (
    <div class="field">
      <label class="field">
        <span class="field-label">{label}</span>
        <input
          class="input event-text"
          required
          pattern=".*\S.*"
          maxLength={most}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      {hint && <p class="muted small">{hint}</p>}
    </div>
  );
}

interface SelectProps<Value> {
  label: string;
  choices: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function SelectField<Value>(props: SelectProps<Value>): JSX.Element {
  const { label, choices, value, onChange } = props;
  return (
    <label class="setting">
      <span>{label}</span>
      <select
        class="input"
        value={choices.findIndex((choice) => choice.value === value)}
        onChange={(event) => {
          const chosen = choices[event.currentTarget.selectedIndex];
          if (chosen) onChange(chosen.value);
        }}
      >
        {choices.map((choice, index) => (
          <option key={index} value={index}>
            {choice.label}
          </option>
        ))}
      </select>
    </label>
  );
}

interface PanelProps {
  title: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Panel({ title, tools, children }: PanelProps): JSX.Element {
  return (
    <section class="card stack" aria-label={title}>
      <header class="event-panel-head">
        <h2>{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}
