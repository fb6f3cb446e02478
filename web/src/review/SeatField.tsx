import type { JSX } from 'preact';
import type { Rules, Seat } from '../api/types';
import { seatTitleIn } from '../games/names';
import { Segmented } from '../ui/Segmented';

interface Props {
  rules: Rules;
  label: string;
  seat: Seat;
  onChange: (seat: Seat) => void;
}

export function SeatField({ rules, label, seat, onChange }: Props): JSX.Element {
  const segments = rules.seats.map(({ name }, value) => ({
    value,
    label: seatTitleIn(rules.name, name),
  }));
  return <Segmented label={label} segments={segments} value={seat} onChange={onChange} />;
}
