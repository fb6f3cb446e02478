import type { ComponentChildren } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import { explain } from '../api/explain';
import type { Choice, Command, Rules, Seat, Snapshot } from '../api/types';
import type { Move } from '../board/types';
import type { Connection } from './useConnection';
import type { Eyes } from './useEyes';
import { useHistory } from './useHistory';
import type { History } from './useHistory';

const REFUSAL_MS = 5000;

type WithoutSeat<Each> = Each extends unknown ? Omit<Each, 'seat'> : never;

/** All that the parts of an open table know and can do. */
export interface TableSession {
  rules: Rules;
  /** The present, with the viewer's whole log. Draw the board from `history.shown`. */
  live: Snapshot;
  history: History;
  eyes: Eyes;
  /** The seat that commands are sent for; undefined for a spectator and in a replay. */
  seat: Seat | undefined;
  /** The seat to address as "you": none where the screen is shared. */
  you: Seat | undefined;
  /** The seat whose edge of the board is nearest. */
  bottom: Seat;
  turnBoard: () => void;
  /** What may be played now: nothing while looking back, or while a decision is on its way. */
  choices: Choice[];
  /** The decision that is on its way, which a board may show as made already. */
  sending: Choice | undefined;
  /** Any word may be tried: the server's refusal names the rule. */
  play: (word: string) => void;
  /** `onStored` is called once the server has accepted the command. */
  send: (command: WithoutSeat<Command>, onStored?: () => void) => void;
  /** Why the last command failed, for a few seconds. */
  refusal: string | null;
  /** For a game that is part of something larger: what heads the panel, and what replaces its actions. */
  host?: { notice: ComponentChildren; actions: ComponentChildren; arrows?: readonly Move[] };
}

function useRefusal(ply: number): [string | null, (error: unknown) => void] {
  const [refusal, setRefusal] = useState<{ text: string } | null>(null);
  useEffect(() => setRefusal(null), [ply]);
  useEffect(() => {
    if (!refusal) return undefined;
    const timer = setTimeout(() => setRefusal(null), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  const refuse = useCallback((error: unknown) => setRefusal({ text: explain(error) }), []);
  return [refusal?.text ?? null, refuse];
}

export function useSession(
  rules: Rules,
  live: Snapshot,
  eyes: Eyes,
  connection: Connection,
): TableSession {
  const [refusal, refuse] = useRefusal(live.view.state.ply);
  const history = useHistory(live, refuse);
  const [turns, setTurns] = useState(0);
  const [sent, setSent] = useState<{ turn: string; choice: Choice } | null>(null);

  const held = live.table.replay ? [] : live.held;
  const seat = held.find((candidate) => candidate === live.viewer) ?? held[0];
  const home = (eyes.usesCover ? seat : held[0]) ?? 0;
  // Each seat counts its own decisions.
  const turn = `${live.viewer}/${live.serial}`;
  const sending = sent?.turn === turn ? sent.choice : undefined;

  function send(command: WithoutSeat<Command>, onStored?: () => void): void {
    if (seat === undefined) return;
    connection.send({ ...command, seat }).then(onStored, (error: unknown) => {
      setSent(null);
      refuse(error);
    });
  }

  function play(word: string): void {
    const choice = live.choices.find((candidate) => candidate.word === word);
    if (choice) setSent({ turn, choice });
    send({ type: 'play', serial: live.serial, word });
  }

  return {
    rules,
    live,
    history,
    eyes,
    seat,
    you: held.length === 1 ? seat : undefined,
    bottom: (home + turns) % rules.seats.length,
    turnBoard: () => setTurns(turns + 1),
    choices: history.inPast || sending || seat === undefined ? [] : live.choices,
    sending,
    play,
    send,
    refusal,
  };
}
