import './home.css';
import { Fragment } from 'preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api/client';
import { useRequest } from '../api/useRequest';
import { FamilyPicture } from '../art/FamilyPicture';
import { ROSTER_GAME } from '../campaign/requests';
import { CampaignCard } from '../campaign/start/CampaignCard';
import { familiesOf } from '../games/families';
import type { Family } from '../games/families';
import { LearnLink } from '../guide/LearnLink';
import { NewGameDialog } from '../newgame/NewGameDialog';
import { OPPONENT_ICONS, OPPONENTS } from '../newgame/seating';
import type { Opponent } from '../newgame/seating';
import { t } from '../text';
import { Icon } from '../ui/Icon';
import { Loaded } from '../ui/Loaded';
import { Lobby } from './Lobby';
import { OpenRecord } from './OpenRecord';
import { TableList, useMyTables } from './TableList';
import { Tool } from './Tool';
import { TransferOffer } from './Transfer';
import { VariantProblems } from './VariantProblems';

interface CardProps {
  family: Family;
  onPlay: (opponent: Opponent) => void;
}

function FamilyCard({ family, onPlay }: CardProps): JSX.Element {
  return (
    <section class="family card" aria-label={family.title}>
      <a class="family-art" href={`/games/${family.name}`} tabIndex={-1} aria-hidden="true">
        <FamilyPicture family={family.usual.family} />
      </a>
      <div class="family-text">
        <h2>{family.title}</h2>
        <p class="muted">{family.summary}</p>
      </div>
      <p class="family-links">
        <LearnLink family={family.name} />
        <a href={`/rules/${family.usual.name}`}>{t('home.rules')}</a>
        {family.games.length > 1 && (
          <a href={`/games/${family.name}`}>{t('home.variants', { count: family.games.length })}</a>
        )}
      </p>
      <div class="family-play" role="group" aria-label={t('home.playGame', { game: family.title })}>
        {OPPONENTS.map((opponent) => (
          <button key={opponent} type="button" class="button" onClick={() => onPlay(opponent)}>
            <Icon name={OPPONENT_ICONS[opponent]} />
            {t(`opponent.${opponent}`)}
          </button>
        ))}
      </div>
    </section>
  );
}

function Tools(): JSX.Element {
  return (
    <section class="shelf">
      <header>
        <h2>{t('home.tools')}</h2>
      </header>
      <div class="tools">
        <Tool hint={t('home.eventsHint')}>
          <a class="tool-control" href="/events">
            <Icon name="people" />
            {t('home.events')}
          </a>
        </Tool>
        <Tool hint={t('home.arbiterHint')}>
          {/* A page of its own: the target keeps the router from taking the link. */}
          <a class="tool-control" href="/arbiter.html" target="_self">
            <Icon name="swords" />
            {t('home.arbiter')}
          </a>
        </Tool>
        <OpenRecord />
        <Tool hint={t('home.workshopHint')}>
          <a class="tool-control" href="/workshop">
            <Icon name="flag" />
            {t('home.workshop')}
          </a>
        </Tool>
        <Tool hint={t('home.positionHint')}>
          <a class="tool-control" href="/position">
            <Icon name="map" />
            {t('home.position')}
          </a>
        </Tool>
        <TransferOffer />
      </div>
    </section>
  );
}

export function HomePage(): JSX.Element {
  const list = useRequest(api.games);
  const tables = useMyTables();
  const [starting, setStarting] = useState<{ game: string; opponent: Opponent } | null>(null);

  return (
    <Loaded request={list}>
      {({ games, problems }) => (
        <div class="page">
          <header class="home-title">
            <h1>{t('home.title')}</h1>
            <p class="muted">{t('home.lead')}</p>
          </header>
          <TableList title={t('home.unfinished')} tables={tables.unfinished} />
          <div class="shelf">
            {tables.unfinished.length > 0 && (
              <header>
                <h2>{t('new.title')}</h2>
              </header>
            )}
            <div class="families">
              {familiesOf(games).map((family) => (
                <Fragment key={family.name}>
                  <FamilyCard
                    family={family}
                    onPlay={(opponent) => setStarting({ game: family.usual.name, opponent })}
                  />
                  {family.usual.name === ROSTER_GAME && <CampaignCard />}
                </Fragment>
              ))}
            </div>
          </div>
          <Lobby />
          <VariantProblems problems={problems} />
          <TableList title={t('home.finished')} tables={tables.finished} />
          <Tools />
          <footer class="home-footer muted small">
            {t('about.footer')} <a href="/about">{t('about.title')}</a>
          </footer>
          {starting && <NewGameDialog {...starting} onClose={() => setStarting(null)} />}
        </div>
      )}
    </Loaded>
  );
}
