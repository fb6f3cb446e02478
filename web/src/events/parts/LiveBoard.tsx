// A game as anyone in the room may see it: a spectator's view, without even the memory aids.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { TableSocket } from '../../api/socket';
import type { Rules, Snapshot } from '../../api/types';
import { standingPieces } from '../../army/scene';
import { Board } from '../../board/Board';
import { boardPieces, sightOf } from '../../legends/battle/sight';

const ignore = (): void => undefined;

function useSpectator(table: string): Snapshot | undefined {
  const [snapshot, setSnapshot] = useState<Snapshot>();
  useEffect(() => {
    const socket = new TableSocket(table, {
      onSnapshot: setSnapshot,
      onCompany: ignore,
      onConnection: ignore,
      onFailure: ignore,
    });
    socket.watch({ as: 'spectator' });
    socket.open();
    return () => socket.close();
  }, [table]);
  return snapshot;
}

interface Props {
  rules: Rules;
  table: string;
  label: string;
}

export function LiveBoard({ rules, table, label }: Props): JSX.Element | null {
  const snapshot = useSpectator(table);
  if (!snapshot) return null;
  const pieces = snapshot.view.legends
    ? boardPieces(sightOf(rules, snapshot, false))
    : standingPieces({ snapshot, aids: false, guesses: {} });
  return (
    <Board
      still
      rules={rules}
      pieces={pieces}
      terrain={snapshot.view.terrain}
      coordinates={false}
      label={label}
    />
  );
}
