// An event's settings, when it is made and later.
import type { JSX } from 'preact';
import { t } from '../../text';
import { Segmented } from '../../ui/Segmented';
import { Switch } from '../../ui/Switch';
import type { EventSettings, Format } from '../api';
import { MOST_TITLE_LETTERS, SelectField, TextField } from './fields';

const FORMATS: Format[] = ['swiss', 'round-robin', 'knock-out'];
const MOST_ROUNDS_OFFERED = 15;

interface Props {
  settings: EventSettings;
  onChange: (settings: EventSettings) => void;
}

export function NameField({ settings, onChange }: Props): JSX.Element {
  return (
    <TextField
      label={t('event.new.name')}
      most={MOST_TITLE_LETTERS}
      value={settings.name}
      onChange={(name) => onChange({ ...settings, name })}
    />
  );
}

export function FormatFields({
  settings,
  onChange,
  fixed,
}: Props & { fixed?: boolean }): JSX.Element {
  const counts = Array.from({ length: MOST_ROUNDS_OFFERED + 1 }, (_, value) => ({
    value,
    label: value === 0 ? t('event.new.roundsAuto') : String(value),
  }));
  return (
    <>
      {!fixed && (
        <Segmented
          label={t('event.new.format')}
          hint={t(`event.formatHint.${settings.format}`)}
          segments={FORMATS.map((value) => ({ value, label: t(`event.format.${value}`) }))}
          value={settings.format}
          onChange={(format) => onChange({ ...settings, format })}
        />
      )}
      {settings.format === 'swiss' && (
        <SelectField
          label={t('event.new.rounds')}
          choices={counts}
          value={settings.rounds}
          onChange={(rounds) => onChange({ ...settings, rounds })}
        />
      )}
    </>
  );
}

export function SwitchFields({ settings, onChange }: Props): JSX.Element {
  return (
    <>
      {(['chat', 'rated'] as const).map((name) => (
        <Switch
          key={name}
          label={t(`event.new.${name}`)}
          on={settings[name]}
          onChange={(on) => onChange({ ...settings, [name]: on })}
        />
      ))}
    </>
  );
}
