import type { JSX } from 'preact';
import { useCallback, useEffect, useMemo, useState } from 'preact/hooks';
import type { GameEvent, PieceId, Square } from '../api/types';
import { useNaming } from '../art/naming';
import { Board } from '../board/Board';
import { boardAspect } from '../board/frame';
import type { Mark } from '../board/types';
import { useGuesses } from '../storage/guesses';
import { usePreferences } from '../storage/preferences';
import { MoveList } from '../table/MoveList';
import { PlayLayout } from '../table/PlayLayout';
import { eventsOfPly } from '../table/plies';
import type { Ply } from '../table/plies';
import { useNarration } from '../table/useNarration';
import type { TableSession } from '../table/useSession';
import { Holdings } from './Holdings';
import { narrationOf } from './narration';
import { News } from './News';
import { PieceDialog } from './PieceDialog';
import { PlyText } from './PlyText';
import { Prompt } from './Prompt';
import { moveOf, piecesInClash, standingPieces, withStep } from './scene';
import { forgetRanks, lookOf, pieceById } from './sight';
import type { Sight } from './sight';
import { clashMs } from './timing';
import { useDecision } from './useDecision';

/** The ply's fight, for as long as its two pieces stand against each other. */
function useClash(events: GameEvent[]): [GameEvent | undefined, () => void] {
  const fight = events.find(({ kind }) => kind === 'fight');
  const ply = fight?.ply;
  const duration = fight ? clashMs(fight) : 0;
  const [endedPly, setEndedPly] = useState<number | undefined>(undefined);
  useEffect(() => {
    const timer = setTimeout(() => setEndedPly(ply), duration);
    return () => clearTimeout(timer);
  }, [ply, duration]);
  return [ply === endedPly ? undefined : fight, () => setEndedPly(ply)];
}

/** Without aids, ranks stay in the log for one round: long enough for every player to read them. */
function useLog(log: GameEvent[], session: TableSession, aids: boolean): GameEvent[] {
  const roundStart = session.live.view.state.ply - session.rules.seats.length + 1;
  return useMemo(() => (aids ? log : forgetRanks(log, roundStart)), [log, aids, roundStart]);
}

export function ArmyPlay({ session }: { session: TableSession }): JSX.Element {
  const { rules, live, history, eyes, bottom, sending } = session;
  const { memoryMode } = usePreferences();
  const [guesses, setGuess] = useGuesses(live.table.id, live.viewer);
  const [inspected, setInspected] = useState<PieceId | undefined>(undefined);
  const decision = useDecision(session);
  const describePly = useCallback((ply: Ply) => <PlyText rules={rules} ply={ply} />, [rules]);

  const aids = eyes.reviewing || (rules.shows_aids && !memoryMode);
  const sight: Sight = { snapshot: history.shown, aids, guesses };
  const log = useLog(live.events, session, aids);
  const shownLog = useLog(history.shown.events, session, aids);
  const lastEvents = eventsOfPly(shownLog, history.shown.view.state.ply);
  const [clash, endClash] = useClash(lastEvents);
  useNarration(session, narrationOf({ session, sight }, shownLog, useNaming(rules)));

  // Only the server knows a railway's route, so a move on such a board waits for its answer.
  const step = decision.candidates[0] ?? (rules.rails.length === 0 ? sending : undefined);
  const pieces = clash ? piecesInClash(sight, clash) : withStep(standingPieces(sight), step);
  const lastAction = step?.from === undefined ? lastEvents[0] : step;
  const marks = new Map(
    [...decision.placements.keys()].map((at): [Square, Mark] => [at, 'target']),
  );

  function inspect(square: Square): void {
    const piece = sight.snapshot.view.pieces.find((each) => each.square === square);
    const unknown = piece && lookOf(sight, piece).rank === null;
    if (unknown && !decision.dests.has(square)) setInspected(piece.id);
  }

  const inspectedPiece = pieceById(sight, inspected);
  const board = (
    <Board
      rules={rules}
      pieces={pieces}
      bottom={bottom}
      ownSide={live.view.sides[session.seat ?? bottom]}
      arrows={session.host?.arrows}
      terrain={history.shown.view.terrain}
      lastMove={lastAction && moveOf(lastAction)}
      clash={clash && moveOf(clash)}
      marks={marks}
      dests={decision.dests}
      selected={decision.selected}
      onSelect={(square) => {
        endClash();
        decision.select(square);
      }}
      onMove={decision.move}
      onRefused={decision.attempt}
      onTap={(square) => {
        if (!decision.tap(square)) inspect(square);
      }}
      onHold={inspect}
    />
  );

  return (
    <>
      <PlayLayout
        session={session}
        board={board}
        aspect={boardAspect(rules, bottom)}
        panel={
          <Prompt session={session} sight={sight} decision={decision}>
            <News session={session} sight={sight} log={shownLog} />
          </Prompt>
        }
        holdings={(seat) => <Holdings rules={rules} sight={sight} seat={seat} />}
        moves={<MoveList log={log} history={history} describe={describePly} />}
      />
      {inspectedPiece && (
        <PieceDialog
          rules={rules}
          sight={sight}
          piece={inspectedPiece}
          onGuess={(rank) => setGuess(inspectedPiece.id, rank)}
          onClose={() => setInspected(undefined)}
        />
      )}
    </>
  );
}
