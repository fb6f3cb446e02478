import type { JSX } from 'preact';
import { t } from '../../text';
import type { EventView, Measure, StandingRow } from '../api';
import { entrantName, hasLeft, scoreText } from '../words';

/** The first measure is the score; the rest break ties. */
function breaksTie({ standings }: EventView, measure: Measure | null): measure is Measure {
  return measure !== null && measure !== standings.measures[0];
}

/** The tie-break that parts a row from either of its neighbours. */
function decides(view: EventView, row: StandingRow, measure: Measure): boolean {
  const below = view.standings.rows[view.standings.rows.indexOf(row) + 1];
  return breaksTie(view, measure) && [row.behind_on, below?.behind_on].includes(measure);
}

interface Props {
  view: EventView;
  /** All of them, unless these are given. */
  rows?: StandingRow[];
}

export function Standings({ view, rows = view.standings.rows }: Props): JSX.Element {
  const { measures } = view.standings;
  const own = view.people.find(({ id }) => id === view.you.person)?.entrant;
  const cellClass = (row: StandingRow, measure: Measure): string => {
    if (!breaksTie(view, measure)) return 'score';
    return decides(view, row, measure) ? 'decides' : 'muted';
  };
  return (
    <table class="event-table">
      <thead>
        <tr>
          <th scope="col">{t('event.column.place')}</th>
          <th scope="col" class="name">
            {t('event.column.name')}
          </th>
          <th scope="col" class="optional">
            {t('event.column.record')}
          </th>
          {measures.map((measure) => (
            <th key={measure} scope="col">
              <abbr title={t(`event.measure.${measure}`)}>{t(`event.short.${measure}`)}</abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.entrant} class={row.entrant === own ? 'own' : undefined}>
            <td>{row.place}</td>
            <th scope="row" class="name">
              {entrantName(view, row.entrant)}{' '}
              {hasLeft(view, row.entrant) && <span class="badge">{t('event.left')}</span>}
            </th>
            <td class="optional muted">{`${row.wins}–${row.draws}–${row.losses}`}</td>
            {measures.map((measure, index) => (
              <td key={measure} class={cellClass(row, measure)}>
                {scoreText(row.values[index] ?? 0)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A sentence for each two neighbours whom a tie-break parts. */
export function tieReasons(view: EventView): string[] {
  const { rows, measures } = view.standings;
  return rows.flatMap((row, index) => {
    const above = rows[index - 1];
    if (!above || !breaksTie(view, row.behind_on)) return [];
    const column = measures.indexOf(row.behind_on);
    return t('event.ahead', {
      first: entrantName(view, above.entrant),
      second: entrantName(view, row.entrant),
      measure: t(`event.measure.${row.behind_on}`),
      more: scoreText(above.values[column] ?? 0),
      less: scoreText(row.values[column] ?? 0),
    });
  });
}

export function MeasureKey({ view }: { view: EventView }): JSX.Element {
  return (
    <dl class="event-key">
      {view.standings.measures.map((measure) => (
        <div key={measure}>
          <dt>{t(`event.short.${measure}`)}</dt>
          <dd>{t(`event.explain.${measure}`)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function TieBreaks({ view }: { view: EventView }): JSX.Element {
  return (
    <details class="event-ties">
      <summary>{t('event.ties')}</summary>
      <div class="stack small">
        <p>{t(view.format === 'knock-out' ? 'event.tiesKnockOut' : 'event.tiesOrder')}</p>
        <MeasureKey view={view} />
        {view.format === 'swiss' && <p>{t('event.tiesUnplayed')}</p>}
        <ul>
          {tieReasons(view).map((reason) => (
            <li key={reason}>{reason}</li>
          ))}
        </ul>
      </div>
    </details>
  );
}
