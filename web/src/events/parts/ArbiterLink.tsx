// The way from a board on a real set to its arbiter.
import type { JSX } from 'preact';
import { api } from '../../api/client';
import { useRequest } from '../../api/useRequest';
import { t } from '../../text';
import { Icon } from '../../ui/Icon';
import type { EventBoard, EventView } from '../api';
import { keyOf } from '../words';

interface Props {
  view: EventView;
  board: EventBoard;
}

export function useNeedsArbiter({ terms }: EventView): boolean {
  const games = useRequest(api.games).value?.games ?? [];
  return games.find(({ name }) => name === terms.game)?.arbiter === 'needed';
}

function Link({ view, board }: Props): JSX.Element | null {
  if (!useNeedsArbiter(view)) return null;
  const href = `/arbiter.html?event=${view.id}&board=${keyOf(board)}`;
  // A page of its own: the target keeps the router from taking the link.
  return (
    <a class="button event-arbiter" href={href} target="_self">
      <Icon name="swords" />
      {t('event.board.arbiter', { board: board.board })}
    </a>
  );
}

/** Nothing, unless the board is being played on a real set and its game needs an arbiter. */
export function ArbiterLink({ view, board }: Props): JSX.Element | null {
  const onSet = !board.table && !board.bye && !board.result;
  return onSet ? <Link view={view} board={board} /> : null;
}
