// A small picture and a sentence for each way of moving that the game has.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Rank, Square } from '../api/types';
import { useNaming, type Naming } from '../art/naming';
import { sceneryOf } from '../art/scenery';
import { Board } from '../board/Board';
import type { BoardPiece, Mark } from '../board/types';
import { listOf, lookUp, t } from '../text';
import type { ArmyGame } from './combat';
import { optionOf, ranksWith } from './powers';

/**
 * `cast` lies over `ground`: A is the piece that moves, f a friend, e an enemy out of its reach, E
 * one that it can attack, and * an empty square that it can reach. `arrow` lists squares by number.
 */
interface Sketch {
  ground: readonly string[];
  cast: readonly string[];
  arrow?: readonly Square[];
}

const FIELD = ['.....', '.....', '.....'];
const POSTS = ['+++++', '+++++', '+++++'];
const RAILWAY = ['=====', '=++++', '====='];

const SKETCHES: Readonly<Record<string, Sketch>> = {
  step: { ground: FIELD, cast: ['..Ee.', '.*Af.', '..*..'] },
  'step-camps': { ground: ['+++++', '+o+o+', '+++++'], cast: ['.....', '.*Ee.', '.*A*.'] },
  slide: { ground: FIELD, cast: ['*....', '*....', 'A**E.'] },
  'slide-no-strike': { ground: FIELD, cast: ['*....', '*....', 'A**e.'] },
  'two-steps': { ground: FIELD, cast: ['.*...', '**E..', '*A**.'] },
  fire: { ground: ['.....', '.~~..', '.....'], cast: ['.....', 'A..E.', '.....'], arrow: [5, 8] },
  rail: { ground: RAILWAY, cast: ['*..e.', '*....', 'A**E.'] },
  'rail-turning': { ground: RAILWAY, cast: ['...E.', '.....', 'Af...'], arrow: [10, 0, 3] },
  fly: { ground: POSTS, cast: ['*....', 'f....', 'A*f*E'] },
  shell: { ground: ['+++++', 'sssss', 'sssss'], cast: ['..E..', '..A..', '.....'] },
};

/** The sketch and the sentence that suit this game's form of a move. */
function formOf(game: ArmyGame, move: string): string {
  const camps = game.drawn_as_points && game.squares.some(({ safe }) => safe);
  const diagonals = game.links.some(
    ({ a, b }) =>
      game.squares[a]?.x !== game.squares[b]?.x && game.squares[a]?.y !== game.squares[b]?.y,
  );
  if (move === 'step' && camps && diagonals) return 'step-camps';
  if (move === 'slide' && optionOf(game, 'scout_strike') === 'off') return 'slide-no-strike';
  return move;
}

function sentenceOf(game: ArmyGame, form: string): string {
  const particular = lookUp(`move.${game.name}.${form}`);
  const onPoints = game.drawn_as_points ? lookUp(`move.points.${form}`) : undefined;
  return particular ?? onPoints ?? lookUp(`move.${form}`) ?? form;
}

function Picture(props: {
  game: ArmyGame;
  sketch: Sketch;
  rank: Rank;
  label: string;
}): JSX.Element {
  const { game, sketch, rank, label } = props;
  const rules = useMemo(() => {
    const ground = game.drawn_as_points && sketch.ground === FIELD ? POSTS : sketch.ground;
    return { ...game, ...sceneryOf(ground) };
  }, [game, sketch]);

  const enemy = game.seats.findIndex(({ team }) => team !== game.seats[0]?.team);
  const pieces: BoardPiece[] = [];
  const marks = new Map<Square, Mark>();
  Array.from(sketch.cast.join('')).forEach((sign, square) => {
    if ('*E'.includes(sign)) marks.set(square, 'target');
    if ('*.'.includes(sign)) return;
    const side = 'Af'.includes(sign) ? 0 : enemy;
    pieces.push({ id: square, square, side, rank: sign === 'A' ? rank : null });
  });
  const [from, ...route] = sketch.arrow ?? [];
  const to = route.pop();
  const arrows = from === undefined || to === undefined ? [] : [{ from, to, route }];
  return <Board still {...{ rules, pieces, marks, arrows, label }} />;
}

/** The rank with the fewest ways of moving is the best example of one of them. */
function plainest({ army }: ArmyGame, movers: readonly Rank[]): Rank {
  const ways = (rank: Rank): number => army.traits[rank]?.moves.length ?? 0;
  return [...movers].sort((a, b) => ways(a) - ways(b))[0] ?? 0;
}

const MOST_NAMED = 5;

function moversName(game: ArmyGame, movers: readonly Rank[], naming: Naming): string {
  const others = ranksWith(game, ({ moves }) => moves.length > 0).filter(
    (rank) => !movers.includes(rank),
  );
  const names = (ranks: readonly Rank[]): string => listOf(ranks.map(naming.name), 'and');
  if (others.length === 0) return t('move.everyone');
  if (movers.length <= MOST_NAMED || movers.length <= others.length) return names(movers);
  return t('move.allBut', { ranks: names(others) });
}

export function Moves({ game }: { game: ArmyGame }): JSX.Element {
  const naming = useNaming(game);
  const all = new Set(game.army.traits.flatMap(({ moves }) => moves));
  const order = Object.keys(SKETCHES);
  return (
    <div class="rules-figures">
      {[...all]
        .sort((a, b) => order.indexOf(a) - order.indexOf(b))
        .map((move) => {
          const movers = ranksWith(game, ({ moves }) => moves.includes(move));
          const form = formOf(game, move);
          const sketch = SKETCHES[form];
          const title = moversName(game, movers, naming);

          return (
            <figure key={move}>
              {sketch && (
                <Picture game={game} sketch={sketch} rank={plainest(game, movers)} label={title} />
              )}
              <figcaption>
                <strong>{title}</strong>
                <br />
                {sentenceOf(game, form)}
              </figcaption>
            </figure>
          );
        })}
    </div>
  );
}
