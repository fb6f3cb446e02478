// The review around any engine's board.
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { explain } from '../api/explain';
import type { Viewer } from '../api/types';
import { OverlayContext } from '../board/overlay';
import { Toolbar } from '../table/Actions';
import { arrivalNote } from '../table/arrivalNotes';
import { StepButtons } from '../table/MoveList';
import { seatName } from '../table/names';
import { Player } from '../table/Player';
import type { LayoutProps } from '../table/PlayLayout';
import { Refusal, Status } from '../table/Status';
import type { TableSession } from '../table/useSession';
import { t } from '../text';
import { Segmented } from '../ui/Segmented';
import { Switch } from '../ui/Switch';
import { ChanceGraph } from './ChanceGraph';
import { useGuesses } from './odds';
import { PlayOnButtons, ReviewLinks } from './ReviewActions';
import { neighboursOf, PointCard, PointList, Summary, visit } from './TurningPoints';
import type { Tour } from './TurningPoints';
import { useAdviceOverlay } from './useAdviceOverlay';
import { useReview } from './useReview';
import type { Analysis } from './useReview';
import { moveNumbers, percent } from './words';

/** A review keeps only so many turning points, the weightiest. */
const MOST_POINTS = 24;

function usePointKeys(tour: Tour): void {
  useEffect(() => {
    function step(event: KeyboardEvent): void {
      const inDialog = event.target instanceof Element && event.target.closest('dialog');
      if (inDialog || event.defaultPrevented) return;
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      visit(tour.session, neighboursOf(tour)[['p', 'n'].indexOf(event.key)]);
    }
    addEventListener('keydown', step);
    return () => removeEventListener('keydown', step);
  }, [tour]);
}

function Progress({ analysis }: { analysis: Analysis }): JSX.Element {
  const { status, error, start } = analysis;
  if (error !== undefined || status?.state === 'none') {
    return (
      <div class="point-card">
        <p class={error ? 'notice danger' : 'muted small'}>
          {error ? explain(error) : t('study.unfinished')}
        </p>
        <button type="button" class="button" onClick={start}>
          {t(error ? 'common.retry' : 'study.analyse')}
        </button>
      </div>
    );
  }
  const { ahead = 0, progress = 0 } = status?.state === 'working' ? status : {};
  return (
    <label class="point-card limit">
      {ahead > 0
        ? t('study.waiting', { count: ahead })
        : t('study.working', { share: percent(progress) })}
      <progress value={progress} />
    </label>
  );
}

interface ViewProps {
  session: TableSession;
  onChange: (viewer: Viewer) => void;
}

function ViewField({ session: { rules, live }, onChange }: ViewProps): JSX.Element {
  const segments = [
    { value: 'all' as const, label: t('study.view.all') },
    ...rules.seats.map((_, value) => ({ value, label: seatName(rules, live, value) })),
    { value: 'spectator' as const, label: t('study.view.public') },
  ];
  return (
    <Segmented<Viewer>
      label={t('study.view')}
      segments={segments}
      value={live.viewer}
      onChange={onChange}
    />
  );
}

/** Someone who opens a record has yet to learn who had which side. */
function Opponents({ session: { rules, live } }: Pick<LayoutProps, 'session'>): JSX.Element | null {
  const named = live.table.seats.flatMap(({ name }, seat) =>
    name ? [t('study.player', { side: seatName(rules, live, seat), name })] : [],
  );
  return named.length > 0 ? <p class="review-opponents muted small">{named.join(' · ')}</p> : null;
}

export function ReviewLayout(props: LayoutProps): JSX.Element {
  const { session, board, aspect, panel, holdings, moves } = props;
  const { rules, live, history, eyes, bottom, you } = session;
  const analysis = useReview(live.table.id, live.view.state.phase === 'over');
  const [everyones, setEveryones] = useState(you === undefined);
  const [wantsOdds, setWantsOdds] = useState(false);
  const moveNumber = useMemo(() => moveNumbers(rules, live.events), [rules, live.events]);

  const all = analysis.review?.turning_points ?? [];
  const tour = { session, moveNumber, points: all.filter(({ seat }) => everyones || seat === you) };
  const shownPly = history.shown.view.state.ply;
  const point = tour.points.find(({ ply }) => ply - 1 === shownPly);
  usePointKeys(tour);

  const odds = useGuesses(rules, history.shown, wantsOdds);
  const [overlay, dialog] = useAdviceOverlay(rules, odds.guesses, [
    { move: point?.played ?? null, kind: 'played' },
    { move: point?.better ?? null, kind: 'better' },
  ]);

  function showOdds(on: boolean): void {
    setWantsOdds(on);
    if (on && live.viewer === 'all') eyes.choose(point?.seat ?? bottom);
  }

  function lookAs(viewer: Viewer): void {
    eyes.choose(viewer);
    if (viewer === 'all') setWantsOdds(false);
  }

  const chances = analysis.chances[bottom] ?? [];
  const chance = chances[history.ply];
  const side = seatName(rules, live, bottom);
  const where = history.ply
    ? t('study.after', { number: moveNumber(history.ply) })
    : t('study.atStart');
  const standing = chance === undefined ? '' : t('study.chance', { side, chance: percent(chance) });
  const note = arrivalNote(live.table.id);

  return (
    <div class="review" style={{ '--aspect': aspect }} data-shown-ply={shownPly}>
      <div class="review-head">
        <Status session={session} />
        {live.table.replay && <Opponents session={session} />}
      </div>
      <div class="review-board">
        <OverlayContext.Provider value={overlay}>{board}</OverlayContext.Provider>
        <Refusal session={session} />
      </div>
      <div class="review-study">
        <div class="review-graph">
          <p class="small">
            <span class="muted">{where}</span>
            <strong>{standing}</strong>
          </p>
          <ChanceGraph
            {...{ history, chances }}
            points={tour.points}
            valueText={`${where} ${standing}`}
          />
          <StepButtons history={history} />
        </div>
        <div class="review-part">
          {note && <p class="notice warning small">{note}</p>}
          {!analysis.review && <Progress analysis={analysis} />}
          {point && <PointCard {...{ tour, point }} />}
          {/* A resignation is on the position that a review opens at, where the summary belongs. */}
          {analysis.review && !point?.played && (
            <Summary tour={tour} partial={all.length >= MOST_POINTS} />
          )}
          <PlayOnButtons session={session} />
        </div>
        <div class="review-part">
          <ViewField session={session} onChange={lookAs} />
          <Switch
            label={t('study.odds.show')}
            hint={t('study.odds.hint')}
            on={wantsOdds}
            onChange={showOdds}
          />
          {odds.error !== undefined && <p class="notice danger small">{explain(odds.error)}</p>}
        </div>
        {all.length > 0 && (
          <div class="review-part">
            <h2>{t('study.points')}</h2>
            {you !== undefined && (
              <Switch label={t('study.everyones')} on={everyones} onChange={setEveryones} />
            )}
            <PointList tour={tour} />
          </div>
        )}
      </div>
      <div class="review-game">
        <div class="table-panel">{panel}</div>
        <div class="table-players">
          {rules.seats.map((_, seat) => (
            <Player key={seat} session={session} seat={seat}>
              {holdings(seat)}
            </Player>
          ))}
        </div>
        {moves}
        <div class="table-tools">
          <Toolbar session={session} />
        </div>
        <div class="table-actions">
          <ReviewLinks session={session} />
        </div>
      </div>
      {dialog}
    </div>
  );
}
