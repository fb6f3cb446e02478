// Small controls that several screens of the campaign share.
import type { JSX } from 'preact';
import type { Seat } from '../../api/types';
import { t } from '../../text';
import { Icon } from '../../ui/Icon';
import { Segmented } from '../../ui/Segmented';
import type { Desk } from '../desk';
import { sideName } from '../words';

export function ProblemNotice({ text }: { text: string | null }): JSX.Element | null {
  if (!text) return null;
  return (
    <p class="notice danger" role="alert">
      {text}
    </p>
  );
}

export function OrderProblem({ desk }: { desk: Desk }): JSX.Element {
  return <ProblemNotice text={desk.task.problem} />;
}

export function BackToMap({ desk }: { desk: Desk }): JSX.Element {
  return (
    <button type="button" class="button quiet" onClick={() => desk.show({ name: 'map' })}>
      <Icon name="map" />
      {t('campaign.map')}
    </button>
  );
}

/** Leaves a finished battle, for every side on this screen. */
export function ContinueButton({ desk, label }: { desk: Desk; label: string }): JSX.Element {
  const { due, order, show, task } = desk;

  async function leave(): Promise<void> {
    for (const seat of due) await order(seat, { type: 'continue' });
    show({ name: 'map' });
  }

  return (
    <button
      type="button"
      class="button primary"
      disabled={task.busy}
      onClick={() => task.run(leave)}
    >
      {label}
    </button>
  );
}

interface SeatFieldProps {
  seats: readonly Seat[];
  value: Seat;
  onChange: (seat: Seat) => void;
}

/** Asks which side is meant, where there is more than one to choose from. */
export function SeatField({ seats, value, onChange }: SeatFieldProps): JSX.Element | null {
  if (seats.length < 2) return null;
  return (
    <Segmented
      label={t('campaign.side')}
      segments={seats.map((seat) => ({ value: seat, label: sideName(seat) }))}
      value={value}
      onChange={onChange}
    />
  );
}
