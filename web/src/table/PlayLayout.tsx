import { createContext } from 'preact';
import type { ComponentChildren, FunctionComponent, JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { Seat } from '../api/types';
import { Actions, InviteButton, OnwardLinks, Toolbar } from './Actions';
import { arrivalNote } from './arrivalNotes';
import { ClockBar } from './clocks/ClockBar';
import { Leavers } from './company/Presence';
import { RefereePanel } from './company/Referee';
import { TakebackOffer } from './company/Takeback';
import { TableTalk } from './company/Talk';
import { HintedBoard, Hints, newOverlayStore } from './Hints';
import { StepButtons } from './MoveList';
import { Offers } from './Offers';
import { Player } from './Player';
import { LimitNotice, Refusal, Status } from './Status';
import type { TableSession } from './useSession';

export interface LayoutProps {
  session: TableSession;
  board: ComponentChildren;
  /** The board's width over its height. */
  aspect: number;
  /** Goes next to the board on any screen: the last fight, a question, a reserve. */
  panel: ComponentChildren;
  /** Goes under a player's name: lost pieces, say. */
  holdings: (seat: Seat) => ComponentChildren;
  /** What has happened so far: a MoveList, or a log of the engine's own. */
  moves: ComponentChildren;
}

function TableLayout(props: LayoutProps): JSX.Element {
  const { session, board, aspect, panel, holdings, moves } = props;
  const { rules, live, history, bottom } = session;
  const seatCount = rules.seats.length;
  const farthestFirst = rules.seats.map((_, index) => (bottom + 1 + index) % seatCount);
  const note = arrivalNote(live.table.id);
  const [overlay] = useState(newOverlayStore);

  return (
    <div class="table" style={{ '--aspect': aspect }} data-shown-ply={history.shown.view.state.ply}>
      <div class="table-head">
        <Status session={session} />
        <ClockBar session={session} />
      </div>
      <div class="table-board">
        <HintedBoard overlay={overlay}>{board}</HintedBoard>
        <Refusal session={session} />
      </div>
      <div class="table-side">
        <div class="table-panel">
          {note && <p class="notice warning small">{note}</p>}
          {session.host?.notice}
          <OnwardLinks session={session} />
          <InviteButton session={session} />
          <Offers session={session} />
          <TakebackOffer session={session} />
          <Leavers session={session} />
          <RefereePanel session={session} />
          {panel}
          <Hints session={session} overlay={overlay} />
          <LimitNotice state={history.shown.view.state} />
          <TableTalk session={session} />
        </div>
        <div class="table-players">
          {farthestFirst.map((seat) => (
            <Player key={seat} session={session} seat={seat}>
              {holdings(seat)}
            </Player>
          ))}
        </div>
        {moves}
        <div class="table-tools">
          <StepButtons history={history} />
          <Toolbar session={session} />
        </div>
        <div class="table-actions">
          {session.host ? session.host.actions : <Actions session={session} />}
        </div>
      </div>
    </div>
  );
}

/** A review lays the same parts out in its own way. */
export const LayoutContext = createContext<FunctionComponent<LayoutProps>>(TableLayout);

/** The table around any engine's board. */
export function PlayLayout(props: LayoutProps): JSX.Element {
  const Layout = useContext(LayoutContext);
  return <Layout {...props} />;
}
