import { useTask } from '../../api/useRequest';
import type { Task } from '../../api/useRequest';
import { events } from '../api';
import type { EventCommand, EventView, Pairing } from '../api';
import { keysOf } from '../keys';

export interface Orders {
  task: Task;
  /** `then` runs once it is stored. The view follows by itself. */
  send: (command: EventCommand, then?: () => void) => void;
  pair: (pairing: Pairing, then?: () => void) => void;
}

/** The organiser's commands, for one part of the desk, which shows its own failures. */
export function useOrders({ id, club }: EventView, describe?: (error: unknown) => string): Orders {
  const task = useTask(describe);
  const token = keysOf(club.id).organiser;
  return {
    task,
    send: (command, then) => task.run(() => events.command(id, command, token).then(then)),
    pair: (pairing, then) => task.run(() => events.pair(id, pairing, token).then(then)),
  };
}
