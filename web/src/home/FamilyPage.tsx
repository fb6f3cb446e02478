import './home.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api/client';
import type { GameSummary } from '../api/types';
import { useRequest } from '../api/useRequest';
import { familiesOf } from '../games/families';
import type { Family } from '../games/families';
import { gameSummary, gameTitle } from '../games/names';
import { NewGameDialog } from '../newgame/NewGameDialog';
import { lookUp, t } from '../text';
import { Loaded, Problem } from '../ui/Loaded';
import { useTitle } from '../ui/useTitle';

const USUAL_SEATS = 2;

function Variant({ game, onPlay }: { game: GameSummary; onPlay: () => void }): JSX.Element {
  return (
    <li class="variant">
      <div class="variant-text">
        <div class="row">
          <h2>{gameTitle(game)}</h2>
          {game.seats.length !== USUAL_SEATS && (
            <span class="badge accent">{t('home.players', { count: game.seats.length })}</span>
          )}
          {game.reconstruction && <span class="badge">{t('home.reconstruction')}</span>}
        </div>
        <p class="muted">{gameSummary(game)}</p>
      </div>
      <a
        class="button quiet"
        href={`/rules/${game.name}`}
        aria-label={t('home.rulesOf', { game: gameTitle(game) })}
      >
        {t('home.rules')}
      </a>
      <button type="button" class="button" onClick={onPlay}>
        {t('home.play')}
        <span class="visually-hidden"> {gameTitle(game)}</span>
      </button>
    </li>
  );
}

function Variants({ family }: { family: Family }): JSX.Element {
  const [starting, setStarting] = useState<string | null>(null);
  const note = lookUp(`family.${family.name}.note`);
  useTitle(family.title);
  return (
    <div class="page reading">
      <header class="home-title">
        <h1>{family.title}</h1>
        <p class="muted">{family.summary}</p>
      </header>
      {note && <p>{note}</p>}
      <ul class="card rows">
        {family.games.map((game) => (
          <Variant key={game.name} game={game} onPlay={() => setStarting(game.name)} />
        ))}
      </ul>
      {starting && <NewGameDialog game={starting} onClose={() => setStarting(null)} />}
    </div>
  );
}

export function FamilyPage({ name }: { name: string }): JSX.Element {
  return (
    <Loaded request={useRequest(api.games)}>
      {({ games }) => {
        const family = familiesOf(games).find((candidate) => candidate.name === name);
        return family ? <Variants family={family} /> : <Problem title={t('missing.title')} />;
      }}
    </Loaded>
  );
}
