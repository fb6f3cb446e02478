// The projector's page. It uses no key, so it can show nothing private.
import './screen.css';
import type { JSX } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import { api } from '../api/client';
import { useRequest } from '../api/useRequest';
import { t } from '../text';
import { Segmented } from '../ui/Segmented';
import { publicAddress } from '../ui/ShareLink';
import { useTitle } from '../ui/useTitle';
import type { EventView } from './api';
import { Boards, BoardSides, gamesOf } from './parts/Boards';
import { LiveBoard } from './parts/LiveBoard';
import { LivePage } from './parts/LivePage';
import { NameList } from './parts/NameList';
import { winnersText } from './parts/Overview';
import { MeasureKey, Standings, tieReasons } from './parts/Standings';
import { useEvent } from './useEvent';
import type { EventAddress } from './useEvent';
import { byName, personName, sidesOf, stageText, termsText } from './words';

const PAGE_MS = 12_000;
const LINES_A_PAGE = 16;
const BOARDS_A_PAGE = 8;
const BOARDS_A_ROW = 4;
const REASONS_SHOWN = 8;

interface Props {
  view: EventView;
}

/** Nobody scrolls a projector, so a long list turns its own pages. */
function usePages<Item>(items: Item[], size: number): [Item[], string] {
  const [turns, setTurns] = useState(0);
  const pages = Math.max(1, Math.ceil(items.length / size));
  useEffect(() => {
    if (pages === 1) return undefined;
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [pages]);
  const page = turns % pages;
  return [items.slice(page * size, (page + 1) * size), pages > 1 ? `${page + 1}/${pages}` : ''];
}

function JoinCode({ view, large }: Props & { large?: boolean }): JSX.Element | null {
  const { value: server } = useRequest(api.server);
  if (!server || !view.joining || view.finished) return null;
  const link = publicAddress(server, `/e/${view.id}/play`);
  if (!link) return large ? <p class="notice warning">{t('invite.loopback')}</p> : null;
  return (
    <div class={large ? 'screen-code large' : 'screen-code'}>
      <img src={api.qrUrl(link)} alt={t('invite.qr')} />
      {large && <p>{link.replace(/^https?:\/\/|\/play$/g, '')}</p>}
    </div>
  );
}

function Gathering({ view }: Props): JSX.Element {
  const people = byName(view.people.filter(({ withdrawn }) => !withdrawn));
  return (
    <div class="screen-columns">
      <section class="card">
        <h2>{t(view.joining ? 'event.scan' : 'error.joining-closed')}</h2>
        <JoinCode view={view} large />
      </section>
      <section class="card">
        <h2>{t('event.players', { count: people.length })}</h2>
        <NameList names={people.map(personName)} />
      </section>
    </div>
  );
}

function Pairings({ view }: Props): JSX.Element {
  const [games, page] = usePages(gamesOf(view), Math.floor(LINES_A_PAGE / sidesOf(view).length));
  return (
    <section class="card">
      <h2>
        {t('event.round', { round: view.round })} <span class="muted">{page}</span>
      </h2>
      <Boards view={view} games={games} />
    </section>
  );
}

function Outcome({ view }: Props): JSX.Element {
  const reasons = tieReasons(view).slice(0, REASONS_SHOWN);
  return (
    <section class="card stack">
      <p class="event-winner">{winnersText(view)}</p>
      {reasons.length > 0 && <h2>{t('event.ties')}</h2>}
      <ul class="screen-reasons">
        {reasons.map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
    </section>
  );
}

function Results({ view }: Props): JSX.Element {
  const [rows, page] = usePages(view.standings.rows, LINES_A_PAGE);
  return (
    <>
      <div class="screen-columns">
        {view.finished ? <Outcome view={view} /> : <Pairings view={view} />}
        <section class="card">
          <h2>
            {t(view.finished ? 'event.finalTable' : 'event.standings')}{' '}
            <span class="muted">{page}</span>
          </h2>
          <Standings view={view} rows={rows} />
        </section>
      </div>
      <MeasureKey view={view} />
    </>
  );
}

function Games({ view }: Props): JSX.Element {
  const atTables = gamesOf(view).filter(({ table, replayed }) => table && !replayed);
  const [games] = usePages(atTables, BOARDS_A_PAGE);
  const sample = atTables[0]?.table;
  const load = useCallback(async () => (sample ? api.tableRules(sample) : undefined), [sample]);
  const { value: rules } = useRequest(load);
  if (!sample) return <p class="card">{t('event.screen.noBoards')}</p>;
  return (
    <div class="screen-games" style={{ '--rows': Math.ceil(games.length / BOARDS_A_ROW) }}>
      {games.map((board) => (
        <section key={board.table} class="card">
          <header class="event-board">
            <span class={board.open ? 'event-number open' : 'event-number'}>{board.board}</span>
            <BoardSides view={view} board={board} />
          </header>
          {rules && board.table && (
            <LiveBoard
              rules={rules}
              table={board.table}
              label={t('event.board', { board: board.board })}
            />
          )}
        </section>
      ))}
    </div>
  );
}

function Projection({ view }: Props): JSX.Element {
  const [showsGames, setShowsGames] = useState(false);
  const underWay = view.rounds > 0 && !view.finished;
  useTitle(view.name);
  const Body = underWay && showsGames ? Games : Results;
  return (
    <div class="projector event">
      <header class="screen-head">
        <div>
          <h1>{view.name}</h1>
          <p class="muted">
            {stageText(view)} · {termsText(view)}
          </p>
        </div>
        {underWay && (
          <Segmented
            label={t('event.screen.show')}
            segments={[
              { value: false, label: t('event.standings') },
              { value: true, label: t('event.screen.boards') },
            ]}
            value={showsGames}
            onChange={setShowsGames}
          />
        )}
        {underWay && <JoinCode view={view} />}
      </header>
      {view.rounds === 0 ? <Gathering view={view} /> : <Body view={view} />}
    </div>
  );
}

export function Screen(address: EventAddress): JSX.Element {
  return <LivePage live={useEvent(address)}>{(view) => <Projection view={view} />}</LivePage>;
}
