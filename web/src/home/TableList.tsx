import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { api } from '../api/client';
import type { TableSummary } from '../api/types';
import { withProgress } from '../campaign/summary';
import { botTitle, gameTitle, seatTitleIn } from '../games/names';
import { useStore } from '../storage/store';
import { forgetTable, heldTables, tokenFor } from '../storage/tables';
import type { HeldTable } from '../storage/tables';
import { verdictOf } from '../table/verdict';
import { listOf, locale, t } from '../text';
import { Confirm } from '../ui/Dialog';
import { IconButton } from '../ui/Icon';

const TABLES_A_REQUEST = 200;
const SHOWN_AT_FIRST = 4;
const REFRESH_MS = 15_000;
const MS_A_SECOND = 1000;

async function loadSummaries(tables: HeldTable[]): Promise<TableSummary[]> {
  const summaries: TableSummary[] = [];
  for (let start = 0; start < tables.length; start += TABLES_A_REQUEST) {
    const reply = await api.summaries({ tables: tables.slice(start, start + TABLES_A_REQUEST) });
    summaries.push(...reply.tables);
  }
  return summaries.sort((a, b) => b.updated - a.updated);
}

function isFinished({ table, state }: TableSummary): boolean {
  return table.replay || state.phase === 'over';
}

/** Kept between visits to the home page, so that its lists do not jump in late. */
let lastSummaries: TableSummary[] = [];

export function useMyTables(): { unfinished: TableSummary[]; finished: TableSummary[] } {
  const held = useStore(heldTables);
  const [summaries, setSummaries] = useState(lastSummaries);

  useEffect(() => {
    function show(fresh: TableSummary[]): void {
      lastSummaries = fresh;
      setSummaries(fresh);
    }
    function refresh(): void {
      // The lists stay as they were after a failure, and the next round tries again.
      if (!document.hidden) loadSummaries(held).then(show, () => undefined);
    }
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [held]);

  const mine = summaries.filter(({ table }) => tokenFor(table.id));
  return {
    unfinished: mine.filter((summary) => !isFinished(summary)),
    finished: mine.filter(isFinished),
  };
}

function company({ table, held }: TableSummary): string {
  const others = table.seats.filter((_, seat) => !held.includes(seat));
  if (table.replay) {
    const names = table.seats.flatMap(({ name }) => name ?? []);
    return names.length > 0 ? listOf(names, 'and') : t('home.replay');
  }
  if (held.length > 1) return t('opponent.screen');
  const bots = others.flatMap(({ bot }) => bot ?? []);
  return bots[0] && bots.length === others.length ? botTitle(bots[0]) : t('opponent.friend');
}

function Standing({ summary }: { summary: TableSummary }): JSX.Element {
  const { table, held, state, seat_names: names } = summary;
  if (state.phase === 'over') {
    const you = held.length === 1 && !table.replay ? held[0] : undefined;
    return (
      <span class="badge">
        {verdictOf(state, (seat) => seatTitleIn(table.game, names[seat]), you)}
      </span>
    );
  }
  if (table.replay) return <span class="badge">{t('home.replay')}</span>;
  if (state.pending.some((seat) => held.includes(seat))) {
    const text = state.phase === 'setup' ? t('home.yourSetup') : t('status.yourTurn');
    return <span class="badge accent">{text}</span>;
  }
  return <span class="badge">{t('home.waiting')}</span>;
}

/** The time for today, and the day for anything older. */
function whenOf(seconds: number): string {
  const date = new Date(seconds * MS_A_SECOND);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(locale(), today ? { timeStyle: 'short' } : { dateStyle: 'medium' });
}

function TableRow({ summary }: { summary: TableSummary }): JSX.Element {
  const [removing, setRemoving] = useState(false);
  const { table, updated } = summary;
  return (
    <li class="table-row">
      <a href={`/t/${table.id}`}>
        <span class="table-row-text">
          <strong>{gameTitle(table)}</strong>
          <span class="muted small">
            {t('home.tableDetail', {
              company: withProgress(summary, company(summary)),
              date: whenOf(updated),
            })}
          </span>
        </span>
        <Standing summary={summary} />
      </a>
      <IconButton icon="close" label={t('home.remove')} onClick={() => setRemoving(true)} />
      {removing && (
        <Confirm
          title={t('home.removeTitle')}
          text={isFinished(summary) ? t('home.removeFinished') : t('home.removeUnfinished')}
          action={t('home.remove')}
          onConfirm={() => forgetTable(table.id)}
          onClose={() => setRemoving(false)}
        />
      )}
    </li>
  );
}

interface Props {
  title: string;
  tables: TableSummary[];
  /** Draws one table; by default as one of the player's own. */
  Row?: (props: { summary: TableSummary }) => JSX.Element;
}

export function TableList({ title, tables, Row = TableRow }: Props): JSX.Element | null {
  const [showAll, setShowAll] = useState(false);
  if (tables.length === 0) return null;
  const shown = showAll ? tables : tables.slice(0, SHOWN_AT_FIRST);
  return (
    <section class="shelf table-list" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {shown.length < tables.length && (
          <button type="button" class="button quiet" onClick={() => setShowAll(true)}>
            {t('home.showAll', { count: tables.length })}
          </button>
        )}
      </header>
      <ul>
        {shown.map((summary) => (
          <Row key={summary.table.id} summary={summary} />
        ))}
      </ul>
    </section>
  );
}
