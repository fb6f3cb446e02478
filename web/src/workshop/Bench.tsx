// One setup of the library: its picture, its trial, and a game against it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Rules, Seat } from '../api/types';
import { useTask } from '../api/useRequest';
import { LevelField } from '../newgame/LevelField';
import { seatingFor, seatRequests } from '../newgame/seating';
import { sitDown } from '../review/api';
import { botOfLevel, lastLevel } from '../storage/level';
import { t } from '../text';
import { Segmented } from '../ui/Segmented';
import { workshopApi } from './api';
import { FindingsView } from './FindingsView';
import type { Entry } from './library';
import { useFindings } from './results';
import { SetupPicture } from './SetupPicture';
import { useTrial } from './useTrial';

const USUAL_GAMES = 100;
const GAME_COUNTS = [20, USUAL_GAMES, 400];

interface Props {
  rules: Rules;
  seat: Seat;
  entry: Entry;
  text: string;
}

export function Bench({ rules, seat, entry, text }: Props): JSX.Element {
  const game = rules.name;
  const [games, setGames] = useState(USUAL_GAMES);
  const trial = useTrial(game, text);
  const findings = useFindings(game, text);
  const task = useTask();
  const routes = findings?.seat === seat && !rules.legends ? findings.routes : {};
  const problem = trial.problem ?? task.problem;

  async function practise(): Promise<void> {
    const rival = rules.seats.findIndex(({ team }) => team !== rules.seats[seat]?.team);
    const seats = seatRequests(seatingFor(rules, 'computer', rival), botOfLevel(lastLevel.get()));
    sitDown(await workshopApi.practise({ game, seat, text, seats }));
  }

  return (
    <div class="stack">
      <SetupPicture {...{ rules, seat, routes }} pieces={entry.pieces} />
      {Object.keys(routes).length > 0 && <p class="muted small">{t('workshop.heat')}</p>}
      {findings && <FindingsView rules={rules} findings={findings} />}
      <div class="bench-fields">
        <LevelField />
        <Segmented
          label={t('workshop.games')}
          segments={GAME_COUNTS.map((value) => ({ value, label: value }))}
          value={games}
          onChange={setGames}
        />
      </div>
      <p class="muted small">{t('workshop.trialHint')}</p>
      {trial.running && (
        <label class="limit">
          {t('workshop.playing', { done: trial.running.findings.games, all: trial.running.wanted })}
          <progress max={trial.running.wanted} value={trial.running.findings.games} />
        </label>
      )}
      {problem && (
        <p class="notice danger" role="alert">
          {problem}
        </p>
      )}
      <div class="actions">
        <button
          type="button"
          class="button primary"
          onClick={() => {
            if (trial.running) trial.stop();
            else trial.start({ game, seat, text, games, bot: botOfLevel(lastLevel.get()) });
          }}
        >
          {t(trial.running ? 'workshop.stop' : 'workshop.test')}
        </button>
        <button
          type="button"
          class="button"
          disabled={task.busy}
          onClick={() => task.run(practise)}
        >
          {t('workshop.practise')}
        </button>
      </div>
    </div>
  );
}
