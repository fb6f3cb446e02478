// A round at the desk: results are one tap, and everything else is in each board's dialog.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../text';
import { Confirm, Dialog } from '../../ui/Dialog';
import { IconButton } from '../../ui/Icon';
import type { EventBoard, EventView, Result } from '../api';
import { Boards, BoardSides, placeOf, RoundStepper, WatchLink } from '../parts/Boards';
import { Button, Panel } from '../parts/fields';
import { TaskProblem } from '../parts/LivePage';
import { keyOf, playersAt, sidesOf } from '../words';
import { useOrders } from './orders';

interface BoardProps {
  view: EventView;
  board: EventBoard;
}

function ResultButtons(props: BoardProps & { onResult: (result: Result) => void }): JSX.Element {
  const { view, board, onResult } = props;
  const sides = sidesOf(view);
  return (
    <div class="event-results outcomes">
      {sides.map((side) => (
        <Button key={side} onClick={() => onResult({ scorers: [side], forfeit: false })}>
          {t('event.result.won', { name: playersAt(view, board, side) })}
        </Button>
      ))}
      <Button onClick={() => onResult({ scorers: sides, forfeit: false })}>
        {t('event.result.draw')}
      </Button>
    </div>
  );
}

/** A drawn game of a knock-out. */
function DrawButtons({ view, board }: BoardProps): JSX.Element {
  const { send, pair, task } = useOrders(view);
  const place = placeOf(board);
  return (
    <div class="event-results">
      {board.round === view.rounds && !view.finished && (
        <Button look="primary" onClick={() => pair({ type: 'replay', ...place })}>
          {t('event.result.replay')}
        </Button>
      )}
      {board.result?.scorers.map((side) => (
        <Button key={side} onClick={() => send({ type: 'send-through', side, ...place })}>
          {t('event.result.through', { name: playersAt(view, board, side) })}
        </Button>
      ))}
      <TaskProblem task={task} />
    </div>
  );
}

function BoardDialog({ view, board, onClose }: BoardProps & { onClose: () => void }): JSX.Element {
  const { send, pair, task } = useOrders(view);
  const place = placeOf(board);
  const enter = (result: Result | null): void =>
    send({ type: 'result', result, ...place }, onClose);
  const restart = (onSet: boolean): void =>
    pair({ type: 'restart-board', on_set: onSet, ...place }, onClose);
  const isLive = board.table !== null && board.at_table === null;
  const isCurrent = board.round === view.rounds && !view.finished && !board.replayed;

  return (
    <Dialog title={t('event.board', { board: board.board })} onClose={onClose}>
      <BoardSides view={view} board={board} />
      {isLive && <p class="notice small">{t('event.result.live')}</p>}
      {board.round < view.rounds && <p class="notice small">{t('event.result.earlier')}</p>}
      <h3>{t('event.result.played')}</h3>
      <ResultButtons view={view} board={board} onResult={enter} />
      {board.through !== null && <DrawButtons view={view} board={board} />}
      <h3>{t('event.result.unplayed')}</h3>
      <div class="event-results">
        {sidesOf(view).map((side) => (
          <Button key={side} onClick={() => enter({ scorers: [side], forfeit: true })}>
            {t('event.result.forfeit', { name: playersAt(view, board, side) })}
          </Button>
        ))}
        <Button onClick={() => enter({ scorers: [], forfeit: true })}>
          {t('event.result.nobody')}
        </Button>
      </div>
      {board.entered && (
        <Button icon="undo" onClick={() => enter(null)}>
          {t(board.at_table ? 'event.result.useTable' : 'event.result.clear')}
        </Button>
      )}
      {isCurrent && (
        <>
          <h3>{t('event.result.again')}</h3>
          <div class="event-results">
            {board.table && (
              <Button onClick={() => restart(true)}>{t('event.result.toSet')}</Button>
            )}
            {!isLive && (
              <Button onClick={() => restart(false)}>{t('event.result.toPhones')}</Button>
            )}
          </div>
        </>
      )}
      <TaskProblem task={task} />
    </Dialog>
  );
}

interface Props {
  view: EventView;
  onShowRound: (round: number | undefined) => void;
}

export function Round({ view, onShowRound }: Props): JSX.Element {
  const { send, task } = useOrders(view);
  const [editing, setEditing] = useState<string>();
  const [undoing, setUndoing] = useState(false);
  const edited = view.boards.find((board) => keyOf(board) === editing);
  const { round } = view;

  function below(board: EventBoard): JSX.Element | null {
    if (!board.open) return null;
    if (board.result) return <DrawButtons view={view} board={board} />;
    if (board.table) return null;
    const enter = (result: Result): void => send({ type: 'result', result, ...placeOf(board) });
    return <ResultButtons view={view} board={board} onResult={enter} />;
  }

  const tools = (board: EventBoard): JSX.Element => (
    <>
      <WatchLink board={board} />
      <IconButton
        icon="settings"
        label={t('event.result.edit', { board: board.board })}
        onClick={() => setEditing(keyOf(board))}
      />
    </>
  );

  return (
    <Panel
      title={t('event.round', { round })}
      tools={<RoundStepper view={view} onChange={onShowRound} />}
    >
      <TaskProblem task={task} />
      <Boards view={view} tools={tools} below={below} />
      {round === view.rounds && !view.finished && (
        <div class="row">
          <Button look="quiet" icon="undo" onClick={() => setUndoing(true)}>
            {t('event.undo', { round })}
          </Button>
        </div>
      )}
      {edited && <BoardDialog view={view} board={edited} onClose={() => setEditing(undefined)} />}
      {undoing && (
        <Confirm
          title={t('event.undo', { round })}
          text={t('event.undoText')}
          action={t('event.undo', { round })}
          onConfirm={() => send({ type: 'undo-round', round })}
          onClose={() => setUndoing(false)}
        />
      )}
    </Panel>
  );
}
