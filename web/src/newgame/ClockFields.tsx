// The clock, as the new-game form has it.
import type { JSX } from 'preact';
import type { ClockRequest } from '../api/clocks';
import { t } from '../text';

const SECONDS_A_MINUTE = 60;

type Kind = ClockRequest['kind'];

const PRESETS: { [Each in Kind]: ClockRequest & { kind: Each } } = {
  none: { kind: 'none' },
  delay: { kind: 'delay', seconds: 15 * SECONDS_A_MINUTE, extra: 3 },
  increment: { kind: 'increment', seconds: 10 * SECONDS_A_MINUTE, extra: 5 },
  move: { kind: 'move', seconds: 30 },
  days: { kind: 'days', days: 3 },
  tournament: { kind: 'tournament', setup_seconds: 5 * SECONDS_A_MINUTE },
};

export const NO_CLOCK: ClockRequest = PRESETS.none;

/** Each is a field of the request, counted in the form in units of so many. */
const AMOUNTS = {
  minutes: { field: 'seconds', unit: SECONDS_A_MINUTE, least: 1, most: 180 },
  added: { field: 'extra', unit: 1, least: 0, most: 180 },
  free: { field: 'extra', unit: 1, least: 0, most: 180 },
  seconds: { field: 'seconds', unit: 1, least: 5, most: 3600 },
  days: { field: 'days', unit: 1, least: 1, most: 14 },
  setup: { field: 'setup_seconds', unit: SECONDS_A_MINUTE, least: 0, most: 1440 },
} as const;

type Amount = keyof typeof AMOUNTS;

const AMOUNTS_OF: Record<Kind, Amount[]> = {
  none: [],
  delay: ['minutes', 'free'],
  increment: ['minutes', 'added'],
  move: ['seconds'],
  days: ['days'],
  tournament: [],
};

interface Props {
  clock: ClockRequest;
  onChange: (clock: ClockRequest) => void;
}

function AmountField({ clock, onChange, amount }: Props & { amount: Amount }): JSX.Element {
  const { field, unit, least, most } = AMOUNTS[amount];
  const amounts: Partial<Record<typeof field | 'kind', unknown>> = clock;
  return (
    <label class="setting">
      <span>{t(`clock.amount.${amount}`)}</span>
      <input
        class="input"
        type="number"
        required
        min={least}
        max={most}
        defaultValue={Number(amounts[field] ?? 0) / unit}
        onInput={(event) =>
          onChange({ ...clock, [field]: Number(event.currentTarget.value) * unit })
        }
      />
    </label>
  );
}

export function ClockFields(props: Props & { timesSetup: boolean }): JSX.Element {
  const { clock, onChange, timesSetup } = props;
  const presets = Object.values(PRESETS);
  const amounts = AMOUNTS_OF[clock.kind];
  return (
    <div class="settings">
      <label class="setting">
        <span>{t('clock.label')}</span>
        <select
          class="input"
          value={clock.kind}
          onChange={(event) => onChange(presets[event.currentTarget.selectedIndex] ?? NO_CLOCK)}
        >
          {presets.map(({ kind }) => (
            <option key={kind} value={kind}>
              {t(`clock.kind.${kind}`)}
            </option>
          ))}
        </select>
      </label>
      {clock.kind === 'tournament' && <p class="muted small">{t('clock.tournamentHint')}</p>}
      {amounts.map((amount) => (
        <AmountField key={clock.kind + amount} {...props} amount={amount} />
      ))}
      {timesSetup && clock.kind !== 'none' && (
        <AmountField key={clock.kind} {...props} amount="setup" />
      )}
    </div>
  );
}
