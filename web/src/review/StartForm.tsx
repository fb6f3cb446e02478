// Who plays which side, in a game that does not start from the beginning.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Admission, Rules, Seat, SeatRequest } from '../api/types';
import { useTask } from '../api/useRequest';
import { LevelField } from '../newgame/LevelField';
import { OPPONENTS, seatingFor, seatRequests } from '../newgame/seating';
import type { Opponent } from '../newgame/seating';
import { botOfLevel, lastLevel } from '../storage/level';
import { t } from '../text';
import { Segmented } from '../ui/Segmented';
import { sitDown } from './api';
import { SeatField } from './SeatField';

interface Props {
  rules: Rules;
  seat: Seat;
  open: (seats: SeatRequest[], seat: Seat, opponent: Opponent) => Promise<Admission>;
  describe?: (error: unknown) => string;
  /** Further fields, for a game against the computer. */
  children?: ComponentChildren;
}

export function StartForm({ rules, open, describe, children, ...props }: Props): JSX.Element {
  const [seat, setSeat] = useState(props.seat);
  const [opponent, setOpponent] = useState<Opponent>('computer');
  const task = useTask(describe);

  function start(event: Event): void {
    event.preventDefault();
    const seats = seatRequests(seatingFor(rules, opponent, seat), botOfLevel(lastLevel.get()));
    task.run(async () => sitDown(await open(seats, seat, opponent)));
  }

  return (
    <form class="stack" onSubmit={start}>
      <Segmented
        label={t('study.opponent')}
        segments={OPPONENTS.map((value) => ({ value, label: t(`study.opponent.${value}`) }))}
        value={opponent}
        onChange={setOpponent}
      />
      {opponent !== 'screen' && (
        <SeatField rules={rules} label={t('new.side')} seat={seat} onChange={setSeat} />
      )}
      {opponent === 'computer' && <LevelField />}
      {opponent === 'computer' && children}
      {task.problem && (
        <p class="notice danger" role="alert">
          {task.problem}
        </p>
      )}
      <button class="button primary" disabled={task.busy}>
        {t('study.start')}
      </button>
    </form>
  );
}
