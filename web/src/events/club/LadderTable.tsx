import type { JSX } from 'preact';
import { botTitle } from '../../games/names';
import { t } from '../../text';
import type { ClubView, Ladder, Rung } from '../api';

/** A rating is within two deviations of the truth 19 times in 20. */
const DEVIATIONS_SHOWN = 2;
const COLUMNS = ['place', 'name', 'rating', 'margin', 'change', 'record'] as const;

type Line = { rating: number } & ({ rung: Rung; place: number } | { bot: string });

function linesOf({ rungs, bots }: Ladder): Line[] {
  const lines: Line[] = [
    ...rungs.map((rung) => ({
      rung,
      rating: rung.rating,
      place: 1 + rungs.filter(({ rating }) => rating > rung.rating).length,
    })),
    ...Object.entries(bots).map(([bot, rating]) => ({ bot, rating })),
  ];
  return lines.sort((a, b) => b.rating - a.rating);
}

function MemberLine({
  club,
  rung,
  place,
}: {
  club: ClubView;
  rung: Rung;
  place: number;
}): JSX.Element {
  const change = rung.last_change;
  return (
    <tr class={rung.member === club.you.member ? 'own' : undefined}>
      <td>{place}</td>
      <th scope="row" class="name">
        {club.members[rung.member]?.name}
      </th>
      <td class="score">{`${rung.rating}${rung.provisional ? '?' : ''}`}</td>
      <td class="muted">±{DEVIATIONS_SHOWN * rung.deviation}</td>
      <td class="muted optional">{change < 0 ? `−${-change}` : `+${change}`}</td>
      <td class="muted optional">{`${rung.wins}–${rung.draws}–${rung.losses}`}</td>
    </tr>
  );
}

export function LadderTable({ club, ladder }: { club: ClubView; ladder: Ladder }): JSX.Element {
  const classes: Partial<Record<string, string>> = {
    name: 'name',
    change: 'optional',
    record: 'optional',
  };
  return (
    <table class="event-table">
      <thead>
        <tr>
          {COLUMNS.map((column) => (
            <th key={column} scope="col" class={classes[column]}>
              {t(`event.column.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {linesOf(ladder).map((line) =>
          'rung' in line ? (
            <MemberLine key={line.rung.member} club={club} rung={line.rung} place={line.place} />
          ) : (
            <tr key={line.bot} class="bot muted">
              <td />
              <th scope="row" class="name">
                {botTitle(line.bot)}
              </th>
              <td>{line.rating}</td>
              <td>{t('club.fixed')}</td>
              <td class="optional" colSpan={2} />
            </tr>
          ),
        )}
      </tbody>
    </table>
  );
}
