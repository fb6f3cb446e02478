import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { GameOption, GameSummary } from '../api/types';
import { choiceLabel, optionLabel } from '../games/names';
import { t } from '../text';
import { Switch } from '../ui/Switch';

interface FieldProps {
  option: GameOption;
  value: string;
  onChange: (value: string) => void;
}

function OptionInput({ option, value, onChange }: FieldProps): JSX.Element {
  const name = option.name;
  if (option.type === 'choice') {
    return (
      <select
        class="input"
        name={name}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {option.choices.map((choice) => (
          <option key={choice} value={choice}>
            {choiceLabel(option, choice)}
          </option>
        ))}
      </select>
    );
  }
  const kind =
    option.type === 'number'
      ? { type: 'number', min: option.least, max: option.most, required: true }
      : { type: 'text' };
  return (
    <input
      class="input"
      name={name}
      {...kind}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

function OptionField({ option, value, onChange }: FieldProps): JSX.Element {
  if (option.type === 'switch') {
    return (
      <Switch
        label={optionLabel(option)}
        on={value === 'on'}
        onChange={(on) => onChange(on ? 'on' : 'off')}
      />
    );
  }
  return (
    <label class={option.type === 'number' ? 'setting' : 'setting stacked'}>
      <span>{optionLabel(option)}</span>
      <OptionInput option={option} value={value} onChange={onChange} />
    </label>
  );
}

interface Props {
  game: GameSummary;
  /** Only the options that differ from the usual. */
  settings: Record<string, string>;
  onChange: (settings: Record<string, string>) => void;
}

export function OptionFields({ game, settings, onChange }: Props): JSX.Element | null {
  const details = useRef<HTMLDetailsElement>(null);
  const options = game.options.filter(({ label }) => label !== null);
  const changed = Object.keys(settings).length;
  if (options.length === 0) return null;

  function set(option: GameOption, value: string): void {
    const others = Object.entries(settings).filter(([name]) => name !== option.name);
    const kept = Object.fromEntries(others);
    onChange(value === option.usual ? kept : { ...kept, [option.name]: value });
  }

  // The browser cannot point at a wrong value in a folded list.
  function unfold(): void {
    if (details.current) details.current.open = true;
  }

  return (
    <details ref={details} class="options" onInvalidCapture={unfold}>
      <summary>
        {t('new.options')}{' '}
        <span class={changed > 0 ? 'badge accent' : 'badge'}>
          {changed > 0 ? t('new.optionsChanged', { count: changed }) : t('new.optionsUsual')}
        </span>
      </summary>
      <div class="settings">
        {options.map((option) => (
          <OptionField
            key={option.name}
            option={option}
            value={settings[option.name] ?? option.usual}
            onChange={(value) => set(option, value)}
          />
        ))}
        {changed > 0 && (
          <button type="button" class="button" onClick={() => onChange({})}>
            {t('new.optionsReset')}
          </button>
        )}
      </div>
    </details>
  );
}
