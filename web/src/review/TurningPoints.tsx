// The turning points: a summary, the one on the board, and the list of them all.
import type { JSX } from 'preact';
import { useNaming } from '../art/naming';
import { seatName } from '../table/names';
import type { TableSession } from '../table/useSession';
import { t } from '../text';
import { useReadOut } from '../ui/announce';
import { IconButton } from '../ui/Icon';
import type { TurningPoint } from './api';
import { isLuck, moveText, percent, playedText, reasonText, weightOf } from './words';

/** A move that ended this much better than it deserved is said to have come off. */
const CAME_OFF = 0.06;

export interface Tour {
  session: TableSession;
  /** Those that the reader has chosen to see, in the order of play. */
  points: readonly TurningPoint[];
  moveNumber: (ply: number) => number;
}

export function visit({ history }: TableSession, point: TurningPoint | undefined): void {
  if (point) history.goTo(point.ply - 1);
}

export function neighboursOf({ session, points }: Tour): (TurningPoint | undefined)[] {
  const { ply } = session.history;
  return [
    points.filter((point) => point.ply - 1 < ply).at(-1),
    points.find((point) => point.ply - 1 > ply),
  ];
}

function VerdictBadge({ point }: { point: TurningPoint }): JSX.Element {
  return <span class={`verdict ${point.verdict}`}>{t(`study.verdict.${point.verdict}`)}</span>;
}

function Figures(props: { point: TurningPoint; played: string; better: string }): JSX.Element {
  const { point, played, better } = props;
  const swing = { before: percent(point.before), after: percent(point.after) };
  if (isLuck(point)) {
    return (
      <p class="muted small">
        {t('study.luck', swing)} {point.better && t('study.hindsight', { better })}
      </p>
    );
  }
  return (
    <>
      <div class="point-moves">
        <span class="point-move played">
          {t('study.played', { move: played })}
          <strong>{percent(point.played_chance)}</strong>
        </span>
        <span class="point-move better">
          {t('study.better', { move: better })}
          <strong>{percent(point.best_chance)}</strong>
        </span>
      </div>
      <p class="muted small">
        {t('study.byKnowledge')}{' '}
        {point.after - point.before > CAME_OFF && t('study.cameOff', swing)}
      </p>
    </>
  );
}

export function PointCard({ tour, point }: { tour: Tour; point: TurningPoint }): JSX.Element {
  const { session, moveNumber } = tour;
  const { rules, live, history } = session;
  const naming = useNaming(rules);
  const spoken = useReadOut<HTMLElement>();
  const [previous, next] = neighboursOf(tour);
  const side = seatName(rules, live, point.seat);
  const played = playedText(rules, live.events, point);
  const better = moveText(rules, history.shown.view, point.better);
  return (
    <section class="point-card" ref={spoken}>
      <header>
        <VerdictBadge point={point} />
        <h2>{t('study.moveBy', { number: moveNumber(point.ply), side })}</h2>
        <IconButton
          icon="back"
          label={t('study.previousPoint')}
          disabled={!previous}
          onClick={() => visit(session, previous)}
        />
        <IconButton
          icon="forward"
          label={t('study.nextPoint')}
          disabled={!next}
          onClick={() => visit(session, next)}
        />
      </header>
      <p>{reasonText(rules, naming, point, better)}</p>
      <Figures {...{ point, played, better }} />
    </section>
  );
}

function heaviest(points: readonly TurningPoint[]): TurningPoint | undefined {
  return [...points].sort((a, b) => weightOf(b) - weightOf(a))[0];
}

/** What stands under the graph between turning points. */
export function Summary({ tour, partial }: { tour: Tour; partial: boolean }): JSX.Element {
  const { session, points } = tour;
  const errors = points.filter((point) => !isLuck(point));
  const unlucky = points.filter(({ verdict }) => verdict === 'bad-luck');
  const worst = heaviest(errors) ?? heaviest(points);
  const [, next] = neighboursOf(tour);
  if (!worst) return <p class="muted">{t('study.noPoints')}</p>;
  const counts = {
    errors: t('study.count.errors', { count: errors.length }),
    luck: t('study.count.luck', { count: unlucky.length }),
  };
  const onlyYours = points.every(({ seat }) => seat === session.you);
  return (
    <section class="point-card">
      <p>
        {t(onlyYours ? 'study.summary.you' : 'study.summary.all', counts)}{' '}
        {partial && <span class="muted">{t('study.summary.partial')}</span>}
      </p>
      <div class="actions">
        <button type="button" class="button primary" onClick={() => visit(session, worst)}>
          {t(isLuck(worst) ? 'study.biggestSwing' : 'study.biggestMistake')}
        </button>
        <button type="button" class="button" onClick={() => visit(session, next ?? points[0])}>
          {t(next ? 'study.nextPoint' : 'study.firstPoint')}
        </button>
      </div>
    </section>
  );
}

export function PointList({ tour }: { tour: Tour }): JSX.Element {
  const { session, points, moveNumber } = tour;
  const { rules, live, history } = session;

  function show(point: TurningPoint): void {
    visit(session, point);
    // On a phone the list is far below the board.
    scrollTo({ top: 0, behavior: 'smooth' });
  }

  return (
    <ol class="point-list" aria-label={t('study.points')}>
      {points.map((point) => (
        <li key={point.ply}>
          <button
            type="button"
            aria-current={point.ply - 1 === history.ply}
            onClick={() => show(point)}
          >
            <span class="muted">{moveNumber(point.ply)}</span>
            <span>
              {seatName(rules, live, point.seat)} {playedText(rules, live.events, point)}
            </span>
            <VerdictBadge point={point} />
            <span class="muted">
              {point.verdict === 'good-luck' ? '+' : '−'}
              {percent(weightOf(point))}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
