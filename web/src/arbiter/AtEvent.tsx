// The arbiter of one board of an event, under the event's rules. Each board has a game of its own
// in the browser, so one phone can go from set to set.
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { api, ApiFailure } from '../api/client';
import { useRequest } from '../api/useRequest';
import { events } from '../events/api';
import type { EventBoard, EventView } from '../events/api';
import { keyOf, playersAt, sideLabel, sidesOf } from '../events/words';
import { t } from '../text';
import { Icon } from '../ui/Icon';
import { Loaded } from '../ui/Loaded';
import { Arbiter } from './Arbiter';
import type { ArbiterRules } from './ledger';

interface Address {
  event: string;
  /** As `keyOf` writes it, with the round first. */
  place: string;
}

interface Found {
  view: EventView;
  board: EventBoard;
  rules: ArbiterRules;
}

async function findBoard({ event, place }: Address): Promise<Found> {
  const view = await events.view(event, undefined, parseInt(place));
  const board = view.boards.find((each) => keyOf(each) === place);
  const rules = await api.rules({ game: view.terms.game, settings: view.terms.settings });
  if (!board || rules.arbiter === 'unsuited') throw new ApiFailure({ code: 'not-found' });
  return { view, board, rules: rules as ArbiterRules };
}

function BoardArbiter({ view, board, rules }: Found): JSX.Element {
  // A round that is undone and paired again has other players under the same numbers.
  const name = [view.id, keyOf(board), ...board.people].join('.');
  const players = sidesOf(view).map((side) =>
    t('arbiter.event.player', { side: sideLabel(view, side), name: playersAt(view, board, side) }),
  );
  const banner = (
    <nav class="event-banner unprinted">
      <p class="small">
        <strong>{t('arbiter.event.board', { round: board.round, board: board.board })}</strong>
        <span class="muted">{players.join(' · ')}</span>
      </p>
      <a class="button" href={`/e/${view.id}`}>
        <Icon name="back" />
        {t('arbiter.event.back')}
      </a>
    </nav>
  );
  return <Arbiter rules={rules} board={{ name, banner }} />;
}

export function AtEvent({ event, place }: Address): JSX.Element {
  const request = useRequest(useCallback(() => findBoard({ event, place }), [event, place]));
  return <Loaded request={request}>{(found) => <BoardArbiter {...found} />}</Loaded>;
}
