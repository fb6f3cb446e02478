// The latest thing worth reading: a fight, most often. It stays until the next one.
import type { JSX } from 'preact';
import type { GameEvent, Rules } from '../api/types';
import { useNaming } from '../art/naming';
import { PieceIcon } from '../art/PieceIcon';
import type { PieceLook } from '../board/types';
import type { TableSession } from '../table/useSession';
import { t } from '../text';
import { actorsOf, deductionOf, sentenceOf } from './narration';
import type { Scene } from './narration';

const PIECE_SIZE = 44;
const HEADLINE_KINDS = ['fight', 'spot', 'intercepted', 'stuck', 'rescue', 'flip'];
/** These are told under the headline, for one round. */
const ASIDE_KINDS = ['out', 'skip', 'side', 'show'];

/** Which of an event's two pieces it removed. */
export function fallenIn({ kind, detail }: GameEvent): { piece: boolean; other: boolean } {
  return {
    piece: kind === 'intercepted' || detail === 'loss' || detail === 'both',
    other: detail === 'win' || detail === 'both' || detail === 'right',
  };
}

interface ActorProps {
  rules: Rules;
  look: PieceLook;
  fallen: boolean;
}

function Actor({ rules, look: { side, rank }, fallen }: ActorProps): JSX.Element {
  return (
    <span class={fallen ? 'actor fallen' : 'actor'}>
      <PieceIcon rules={rules} side={side} rank={rank} size={PIECE_SIZE} />
    </span>
  );
}

function Headline(props: Scene & { event: GameEvent }): JSX.Element {
  const { session, sight, event } = props;
  const { rules } = session;
  const naming = useNaming(rules);
  const { piece, other } = actorsOf(sight, event);
  const fallen = fallenIn(event);
  const age = sight.snapshot.view.state.ply - event.ply;
  const deduction = deductionOf(props, event, naming);
  return (
    <div class={age < rules.seats.length ? 'news' : 'news old'}>
      <Actor rules={rules} look={piece} fallen={fallen.piece} />
      {event.other !== undefined && <Actor rules={rules} look={other} fallen={fallen.other} />}
      <p>
        {sentenceOf(props, event, naming)}
        {deduction && <span class="deduction muted">{deduction}</span>}
      </p>
    </div>
  );
}

function hintFor({ live, seat, rules }: TableSession): string {
  if (seat === undefined || live.view.state.phase !== 'play') return t('news.noFights');
  if (live.view.pieces.some((piece) => piece.face_down)) return t('news.flipHint');
  return rules.has_private ? t('news.guessHint') : t('news.moveHint');
}

export function News(props: Scene & { log: GameEvent[] }): JSX.Element | null {
  const { session, sight, log } = props;
  const naming = useNaming(session.rules);
  const { ply, phase } = sight.snapshot.view.state;
  if (phase === 'setup') return null;
  const headline = log.filter(({ kind }) => HEADLINE_KINDS.includes(kind)).pop();
  const roundStart = ply - session.rules.seats.length;
  const asides = log.filter((event) => event.ply > roundStart && ASIDE_KINDS.includes(event.kind));
  return (
    <div class="news-desk">
      {headline ? (
        <Headline {...props} event={headline} />
      ) : (
        <p class="news muted">{hintFor(session)}</p>
      )}
      {asides.map((event, index) => (
        <p key={index} class="notice small">
          {sentenceOf(props, event, naming)}
        </p>
      ))}
    </div>
  );
}
