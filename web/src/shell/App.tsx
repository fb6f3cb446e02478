import './shell.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useErrorBoundary, useRef, useState } from 'preact/hooks';
import { CampaignPage } from '../campaign/start/CampaignPage';
import { AboutPage } from '../home/AboutPage';
import { FamilyPage } from '../home/FamilyPage';
import { GameRulesPage, GameSetupPage } from '../home/GamePages';
import { HomePage } from '../home/HomePage';
import { TransferPage } from '../home/Transfer';
import { useRoute } from '../router';
import { followedEvent } from '../storage/followedEvent';
import { storesFromNewerVersion, useStore } from '../storage/store';
import { TablePage } from '../table/TablePage';
import { t } from '../text';
import { useLanguage } from '../text/loading';
import { Announcer } from '../ui/Announcer';
import { keepFocusIn } from '../ui/focus';
import { IconButton } from '../ui/Icon';
import { LanguageButton } from '../ui/LanguageChooser';
import { lazy } from '../ui/lazy';
import { Problem } from '../ui/Loaded';
import { SettingsDialog } from './SettingsDialog';

const Club = lazy('events', async () => (await import('../events')).ClubPage);
const OneEvent = lazy('events', async () => (await import('../events')).EventPage);
const Events = lazy('events', async () => (await import('../events')).EventsPage);
const Follower = lazy('events', async () => (await import('../events')).Follower);
const Guide = lazy('guide', async () => (await import('../guide/GuidePage')).GuidePage);
const Review = lazy('review', async () => (await import('../review/ReviewPage')).ReviewPage);
const Position = lazy('review', async () => (await import('../review/PositionPage')).PositionPage);
const Shop = lazy('review', async () => (await import('../workshop/WorkshopPage')).WorkshopPage);

/** By the first segment of the path; each is given the second. */
const PAGES = new Map<string, (name: string) => JSX.Element>([
  ['', () => <HomePage />],
  ['about', () => <AboutPage />],
  ['campaign', () => <CampaignPage />],
  ['club', (id) => <Club id={id} />],
  ['e', (id) => <OneEvent id={id} />],
  ['events', () => <Events />],
  ['games', (family) => <FamilyPage name={family} />],
  ['learn', (family) => <Guide family={family} />],
  ['position', (game) => <Position game={game} />],
  ['review', (id) => <Review id={id} />],
  ['rules', (game) => <GameRulesPage game={game} />],
  ['setup', (game) => <GameSetupPage game={game} />],
  ['t', (id) => <TablePage id={id} />],
  ['transfer', () => <TransferPage />],
  ['workshop', (game) => <Shop game={game} />],
]);

function Header(): JSX.Element {
  const [settingsOpen, setSettingsOpen] = useState(false);
  return (
    <header class="site-header">
      <a class="brand" href="/">
        <img src="/favicon.svg" alt="" width={26} height={26} />
        {t('app.name')}
      </a>
      <LanguageButton />
      <IconButton icon="settings" label={t('nav.settings')} onClick={() => setSettingsOpen(true)} />
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
    </header>
  );
}

function CrashGuard({ children }: { children: ComponentChildren }): JSX.Element {
  const [crash] = useErrorBoundary(console.error) as [unknown, () => void];
  if (!crash) return <>{children}</>;
  return (
    <Problem title={t('crash.title')} text={t('crash.text')} retry={() => location.reload()} />
  );
}

export function App(): JSX.Element {
  const [section = '', name = ''] = useRoute().path;
  const page = PAGES.get(section);
  const main = useRef<HTMLElement>(null);
  const followed = useStore(followedEvent);
  useLanguage();
  useEffect(() => (main.current ? keepFocusIn(main.current) : undefined), []);
  return (
    <>
      <Header />
      <main ref={main}>
        {storesFromNewerVersion().map((store) => (
          <p key={store} class="notice warning site-notice">
            {t('storage.newer', { name: store })}
          </p>
        ))}
        <CrashGuard key={`${section}/${name}`}>
          {page ? page(name) : <Problem title={t('missing.title')} />}
        </CrashGuard>
        {followed && section !== 'e' && <Follower key={followed.id} {...followed} />}
      </main>
      <Announcer />
    </>
  );
}
