import './ui.css';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

export interface Segment<Value> {
  value: Value;
  label: ComponentChildren;
}

interface Props<Value> {
  label: string;
  hint?: string;
  segments: readonly Segment<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few choices, all in view. */
export function Segmented<Value>(props: Props<Value>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="field">
      <legend class="field-label">{props.label}</legend>
      <div class="segmented">
        {props.segments.map(({ value, label }, index) => (
          <label key={index} class={value === props.value ? 'segment chosen' : 'segment'}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
      {props.hint && <p class="muted small">{props.hint}</p>}
    </fieldset>
  );
}
