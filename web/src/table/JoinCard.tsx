import type { JSX } from 'preact';
import { api } from '../api/client';
import type { Rules, Seat, Snapshot } from '../api/types';
import { useTask } from '../api/useRequest';
import { FamilyPicture } from '../art/FamilyPicture';
import { gameSummary, gameTitle } from '../games/names';
import { partnerNote } from '../games/partners';
import { holdTable } from '../storage/tables';
import { t } from '../text';
import { ChangedOptions } from './ChangedOptions';
import { ClockTerms } from './clocks/ClockBar';
import { nickname, NicknameField } from './company/Nickname';
import { openSeats, seatName } from './names';

interface Props {
  rules: Rules;
  live: Snapshot;
  onWatch: () => void;
}

/** Opening an invitation takes no seat by itself: a chat program's preview opens links too. */
export function JoinCard({ rules, live, onWatch }: Props): JSX.Element {
  const task = useTask();

  async function join(seat: Seat): Promise<void> {
    const { table, token } = await api.join(live.table.id, { seat, name: nickname.get() });
    holdTable(table, token);
  }

  return (
    <section class="join card stack">
      <div class="join-art">
        <FamilyPicture family={rules.family} />
      </div>
      <p class="muted">{t('join.invited')}</p>
      <h1>{gameTitle(rules)}</h1>
      <p class="muted">{gameSummary(rules)}</p>
      {rules.reconstruction && <p class="notice warning small">{t('new.reconstruction')}</p>}
      <ChangedOptions rules={rules} />
      <ClockTerms control={live.table.clock} />
      <NicknameField />
      {task.problem && (
        <p class="notice danger" role="alert">
          {task.problem}
        </p>
      )}
      {openSeats(live).map((seat) => (
        <button
          key={seat}
          type="button"
          class="button primary"
          disabled={task.busy}
          onClick={() => task.run(() => join(seat))}
        >
          {t('join.as', { side: seatName(rules, live, seat) })} {partnerNote(rules, seat)}
        </button>
      ))}
      <button type="button" class="button" onClick={onWatch}>
        {t('join.watch')}
      </button>
    </section>
  );
}
