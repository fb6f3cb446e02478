import type { JSX } from 'preact';
import type { GameSummary, Seat } from '../api/types';
import { seatTitle, seatTitleIn } from '../games/names';
import { partnerNote } from '../games/partners';
import { t } from '../text';
import { Segmented } from '../ui/Segmented';
import type { Segment } from '../ui/Segmented';
import { Switch } from '../ui/Switch';
import { SEAT_KINDS, seatingFor } from './seating';
import type { Opponent, Seating, SeatKind } from './seating';

interface Props {
  game: GameSummary;
  opponent: Opponent;
  seating: Seating;
  onChange: (seating: Seating) => void;
}

function SideField({ game, opponent, seating, onChange }: Props): JSX.Element {
  const segments: Segment<Seat | 'lots'>[] = [
    { value: 'lots', label: t('new.lots') },
    ...game.seats.map(({ name }, seat) => ({ value: seat, label: seatTitleIn(game.name, name) })),
  ];
  return (
    <Segmented<Seat | 'lots'>
      label={t('new.side')}
      segments={segments}
      value={seating.lots ? 'lots' : seating.kinds.indexOf('me')}
      onChange={(side) => onChange(seatingFor(game, opponent, side))}
    />
  );
}

function EachSeatFields({ game, seating, onChange }: Props): JSX.Element {
  function seatAs(target: Seat, kind: SeatKind): void {
    // Whoever picks a seat means to sit in it.
    onChange({
      kinds: seating.kinds.map((old, seat) => (seat === target ? kind : old)),
      lots: false,
    });
  }

  return (
    <fieldset class="field settings">
      <legend class="field-label">{t('new.seats')}</legend>
      {game.seats.map(({ name }, seat) => (
        <label key={name} class="setting">
          <span>
            {seatTitle(name)} <span class="muted small">{partnerNote(game, seat)}</span>
          </span>
          <select
            class="input"
            value={seating.kinds[seat]}
            onChange={(event) => seatAs(seat, event.currentTarget.value as SeatKind)}
          >
            {SEAT_KINDS.map((kind) => (
              <option key={kind} value={kind}>
                {t(`new.seat.${kind}`)}
              </option>
            ))}
          </select>
        </label>
      ))}
      <Switch
        label={t('new.lots')}
        hint={t('new.lotsHint')}
        on={seating.lots}
        onChange={(lots) => onChange({ ...seating, lots })}
      />
    </fieldset>
  );
}

export function SeatFields(props: Props): JSX.Element | null {
  if (props.game.seats.length > 2) return <EachSeatFields {...props} />;
  return props.opponent === 'screen' ? null : <SideField {...props} />;
}
