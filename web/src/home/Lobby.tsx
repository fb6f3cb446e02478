import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { api } from '../api/client';
import type { TableSummary } from '../api/types';
import { botTitle, gameTitle } from '../games/names';
import { tokenFor } from '../storage/tables';
import { describePace } from '../table/clocks/time';
import { listOf, t } from '../text';
import { TableList } from './TableList';

const REFRESH_MS = 5000;

function useListedTables(): TableSummary[] {
  const [tables, setTables] = useState<TableSummary[]>([]);
  useEffect(() => {
    function refresh(): void {
      if (document.hidden) return;
      // The list stays as it was after a failure, and the next round tries again.
      api.lobby().then(
        (reply) => setTables(reply.tables),
        () => undefined,
      );
    }
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return tables;
}

function isOpen({ table }: TableSummary): boolean {
  return table.seats.some(({ kind }) => kind === 'open');
}

function LobbyRow({ summary }: { summary: TableSummary }): JSX.Element {
  const { id, title, seats, clock } = summary.table;
  const players = seats
    .filter(({ kind }) => kind !== 'open')
    .map(({ bot, name }) => (bot ? botTitle(bot) : (name ?? t('lobby.nameless'))));
  const pace = clock ? describePace(clock) : t('clock.kind.none');
  return (
    <li class="table-row">
      <a href={`/t/${id}`}>
        <span class="table-row-text">
          <strong>{gameTitle({ title })}</strong>
          <span class="muted small">
            {t('lobby.detail', { players: listOf(players, 'and'), pace })}
          </span>
        </span>
        <span class={isOpen(summary) ? 'badge accent' : 'badge'}>
          {t(isOpen(summary) ? 'lobby.join' : 'lobby.watch')}
        </span>
      </a>
    </li>
  );
}

/** Other people's tables, where their makers chose to list them. */
export function Lobby(): JSX.Element {
  const tables = useListedTables().filter(({ table }) => !tokenFor(table.id));
  return (
    <>
      <TableList Row={LobbyRow} title={t('lobby.open')} tables={tables.filter(isOpen)} />
      <TableList
        Row={LobbyRow}
        title={t('lobby.live')}
        tables={tables.filter((summary) => !isOpen(summary))}
      />
    </>
  );
}
