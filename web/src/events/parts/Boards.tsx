// A round's pairings and results.
import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../text';
import { Icon, IconButton } from '../../ui/Icon';
import type { BoardPlace, EventBoard, EventView } from '../api';
import { entrantName, hasLeft, keyOf, playersAt, pointsFor, scoreText, sideLabel } from '../words';

export function placeOf({ round, board, replay }: EventBoard): BoardPlace {
  return { round, board, replay };
}

export function gamesOf({ boards }: EventView): EventBoard[] {
  return boards.filter(({ bye }) => !bye).sort((a, b) => a.board - b.board);
}

interface BoardProps {
  view: EventView;
  board: EventBoard;
}

export function BoardSides({ view, board }: BoardProps): JSX.Element {
  const { result } = board;
  return (
    <div class="event-sides">
      {board.entrants.map((entrant, side) => {
        const points = result && pointsFor(result, side);
        const ahead = points === 1 || board.through === side;
        return (
          <p key={side} class={ahead ? 'event-side ahead' : 'event-side'}>
            <span class="event-side-label muted">{sideLabel(view, side)}</span>
            <span class="event-side-name">
              {playersAt(view, board, side)}{' '}
              {!result && hasLeft(view, entrant) && <span class="badge">{t('event.left')}</span>}
              {board.through === side && <span class="badge accent">{t('event.through')}</span>}
            </span>
            <span class="event-side-score">{points === null ? '' : scoreText(points)}</span>
          </p>
        );
      })}
    </div>
  );
}

function noteOn({ result, table, replay, open }: EventBoard): string {
  if (result?.forfeit) return t('event.board.forfeit');
  if (result && open) return t('event.board.undecided');
  if (replay > 0) return t('event.board.replay');
  if (!table) return t('event.board.onSet');
  return result ? '' : t('event.board.playing');
}

export function WatchLink({ board }: { board: EventBoard }): JSX.Element | null {
  if (!board.table) return null;
  const label = t(board.at_table ? 'event.board.look' : 'event.board.watch', {
    board: board.board,
  });
  return (
    <a class="button quiet icon-button" href={`/t/${board.table}`} aria-label={label} title={label}>
      <Icon name="eye" />
    </a>
  );
}

interface ListProps {
  view: EventView;
  /** All the round's games, unless these are given. */
  games?: EventBoard[];
  tools?: (board: EventBoard) => ComponentChildren;
  below?: (board: EventBoard) => ComponentChildren;
}

export function Boards({ view, games = gamesOf(view), tools, below }: ListProps): JSX.Element {
  const resting = view.boards.filter(({ bye }) => bye);
  const names = resting.map(({ entrants }) => entrantName(view, entrants[0]));
  return (
    <>
      <ol class="event-boards">
        {games.map((board) => (
          <li key={keyOf(board)} class="event-board" data-board={board.board}>
            <span class={board.open ? 'event-number open' : 'event-number'}>{board.board}</span>
            <BoardSides view={view} board={board} />
            <span class="event-board-note muted">{noteOn(board)}</span>
            <span class="event-board-tools">{tools?.(board)}</span>
            {below?.(board)}
          </li>
        ))}
      </ol>
      {names.length > 0 && (
        <p class="event-byes muted">
          {t(`event.byes.${view.format}`, { names: names.join(t('common.comma')) })}
        </p>
      )}
    </>
  );
}

interface StepperProps {
  view: EventView;
  /** Undefined follows the latest round. */
  onChange: (round: number | undefined) => void;
}

export function RoundStepper({ view, onChange }: StepperProps): JSX.Element | null {
  const { round, rounds } = view;
  if (rounds < 2) return null;
  return (
    <span class="event-board-tools">
      <IconButton
        icon="back"
        label={t('event.earlierRound')}
        disabled={round === 1}
        onClick={() => onChange(round - 1)}
      />
      <IconButton
        icon="forward"
        label={t('event.laterRound')}
        disabled={round === rounds}
        onClick={() => onChange(round + 1 === rounds ? undefined : round + 1)}
      />
    </span>
  );
}
