import './newgame.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api/client';
import type { GameSummary, HouseBot, NewTable } from '../api/types';
import { useRequest, useTask } from '../api/useRequest';
import { familyNameOf } from '../games/families';
import { gameSummary, gameTitle } from '../games/names';
import { navigate } from '../router';
import { botOfLevel, lastLevel } from '../storage/level';
import { holdTable } from '../storage/tables';
import { nickname, NicknameField } from '../table/company/Nickname';
import { t } from '../text';
import { Dialog } from '../ui/Dialog';
import { Loaded } from '../ui/Loaded';
import { Segmented } from '../ui/Segmented';
import { Switch } from '../ui/Switch';
import { ClockFields, NO_CLOCK } from './ClockFields';
import { HouseBotField, settingsAfterChange } from './HouseBotField';
import { LevelField } from './LevelField';
import { OptionFields } from './OptionFields';
import { SeatFields } from './SeatFields';
import { OPPONENTS, seatingFor, seatRequests } from './seating';
import type { Opponent } from './seating';

async function start(request: NewTable): Promise<void> {
  const { table, token } = await api.createTable(request);
  holdTable(table, token);
  navigate(`/t/${table}`);
}

interface VariantProps {
  relatives: GameSummary[];
  game: GameSummary;
  onChange: (game: GameSummary) => void;
}

function VariantField({ relatives, game, onChange }: VariantProps): JSX.Element {
  return (
    <div class="field">
      {relatives.length > 1 ? (
        <select
          class="input variant-select"
          aria-label={t('new.variant')}
          value={game.name}
          onChange={(event) => onChange(relatives[event.currentTarget.selectedIndex] ?? game)}
        >
          {relatives.map((relative) => (
            <option key={relative.name} value={relative.name}>
              {gameTitle(relative)}
            </option>
          ))}
        </select>
      ) : (
        <h3>{gameTitle(game)}</h3>
      )}
      <p class="muted small">{gameSummary(game)}</p>
      {game.reconstruction && <p class="notice warning small">{t('new.reconstruction')}</p>}
    </div>
  );
}

interface FormProps {
  relatives: GameSummary[];
  first: GameSummary;
  firstOpponent: Opponent;
}

function NewGameForm({ relatives, first, firstOpponent }: FormProps): JSX.Element {
  const [game, setGame] = useState(first);
  const [opponent, setOpponent] = useState(firstOpponent);
  const [seating, setSeating] = useState(seatingFor(first, firstOpponent, 'lots'));
  const [settings, setSettings] = useState<Record<string, string>>({});
  const [houseBot, setHouseBot] = useState<HouseBot>();
  const [wantsListing, setListed] = useState(false);
  const [chosenClock, setClock] = useState(NO_CLOCK);
  const task = useTask();
  const seated = seating.kinds.includes('me');
  const invites = seating.kinds.includes('open');
  // Players who share a screen set up one after another, so one limit would be unfair.
  const timesSetup = seating.kinds.filter((kind) => kind === 'me').length === 1;

  function changeGame(next: GameSummary): void {
    if (next.seats.length !== game.seats.length) setSeating(seatingFor(next, opponent, 'lots'));
    setGame(next);
    const keptBot = houseBot?.games.includes(next.name) ? houseBot : undefined;
    setHouseBot(keptBot);
    setSettings(keptBot?.settings ?? {});
  }

  function changeHouseBot(next: HouseBot | undefined): void {
    setSettings(settingsAfterChange(settings, houseBot, next));
    setHouseBot(next);
  }

  function changeOpponent(next: Opponent): void {
    const keepsSide = !seating.lots && seated && next !== 'screen';
    setOpponent(next);
    if (next !== 'computer') changeHouseBot(undefined);
    setSeating(seatingFor(game, next, keepsSide ? seating.kinds.indexOf('me') : 'lots'));
  }

  function submit(event: Event): void {
    event.preventDefault();
    const seats = seatRequests(seating, houseBot?.name ?? botOfLevel(lastLevel.get()));
    const clock = timesSetup ? chosenClock : { ...chosenClock, setup_seconds: 0 };
    const listed = invites && wantsListing;
    const name = invites ? nickname.get() : undefined;
    task.run(() =>
      start({ game: game.name, name, listed, settings, seats, clock, lots: seating.lots }),
    );
  }

  return (
    <form class="new-game" onSubmit={submit}>
      <VariantField relatives={relatives} game={game} onChange={changeGame} />
      <Segmented
        label={t('new.opponent')}
        segments={OPPONENTS.map((value) => ({ value, label: t(`opponent.${value}`) }))}
        value={opponent}
        onChange={changeOpponent}
      />
      <SeatFields game={game} opponent={opponent} seating={seating} onChange={setSeating} />
      {seating.kinds.includes('bot') && (
        <>
          <HouseBotField game={game.name} chosen={houseBot} onChange={changeHouseBot} />
          {!houseBot && <LevelField />}
        </>
      )}
      <ClockFields clock={chosenClock} timesSetup={timesSetup} onChange={setClock} />
      {invites && <NicknameField />}
      {invites && (
        <Switch
          label={t('lobby.list')}
          hint={t('lobby.listHint')}
          on={wantsListing}
          onChange={setListed}
        />
      )}
      <OptionFields key={game.name} game={game} settings={settings} onChange={setSettings} />
      <div class="new-game-start stack">
        {(task.problem ?? !seated) && (
          <p class="notice danger" role="alert">
            {seated ? task.problem : t('new.needsYou')}
          </p>
        )}
        <button type="submit" class="button primary" disabled={task.busy || !seated}>
          {invites ? t('new.startAndInvite') : t('new.start')}
        </button>
      </div>
    </form>
  );
}

interface Props {
  game: string;
  opponent?: Opponent;
  onClose: () => void;
}

export function NewGameDialog({ game, opponent = 'computer', onClose }: Props): JSX.Element {
  return (
    <Dialog title={t('new.title')} onClose={onClose}>
      <Loaded request={useRequest(api.games)}>
        {({ games }) => {
          const first = games.find(({ name }) => name === game);
          if (!first) return <p>{t('new.notOffered')}</p>;
          const relatives = games.filter((other) => familyNameOf(other) === familyNameOf(first));
          return <NewGameForm relatives={relatives} first={first} firstOpponent={opponent} />;
        }}
      </Loaded>
    </Dialog>
  );
}
