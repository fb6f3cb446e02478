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
import { present, ranksWith } from './powers';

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
  'two-steps': { ground: FIELD, cast: ['.*...', '**E..', '*A**.'] },
  rail: { ground: RAILWAY, cast: ['*..e.', '*....', 'A**E.'] },
  'rail-turning': { ground: RAILWAY, cast: ['...E.', '.....', 'Af...'], arrow: [10, 0, 3] },
  fly: { ground: FIELD, cast: ['*....', 'f....', 'A*f*E'] },
  shell: { ground: ['+++++', 'sssss', 'sssss'], cast: ['..E..', '..A..', '.....'] },
};

const ORDER = ['step', 'slide', 'two-steps', 'fire', 'rail', 'rail-turning', 'fly', 'shell'];
const WIDTH = 5;

/** A way of moving as the server writes it, such as "slide 3 no-attack". */
interface Way {
  kind: string;
  range: number | undefined;
  moves: boolean;
  attacks: boolean;
}

function wayOf(move: string): Way {
  const [kind = '', ...limits] = move.split(' ');
  return {
    kind,
    range: limits.map(Number).find((number) => number > 0),
    moves: !limits.includes('attack-only'),
    attacks: !limits.includes('no-attack'),
  };
}

/** The sketch and the sentence that suit this game's form of a move. */
function formOf(game: ArmyGame, { kind }: Way): string {
  const camps = game.drawn_as_points && game.squares.some(({ safe }) => safe);
  const diagonals = game.links.some(
    ({ a, b }) =>
      game.squares[a]?.x !== game.squares[b]?.x && game.squares[a]?.y !== game.squares[b]?.y,
  );
  return kind === 'step' && camps && diagonals ? 'step-camps' : kind;
}

function shotSketch(range: number): Sketch {
  const width = Math.max(WIDTH, range + 1);
  const row = (start = ''): string => start.padEnd(width, '.');
  const between = (sign: string): string => sign.repeat(range - 1);
  return {
    ground: [row(), row(`.${between('~')}`), row()],
    cast: [row(), row(`A${between('.')}E`), row()],
    arrow: [width, width + range],
  };
}

/** Brings a target at the end of a straight run near enough to be attacked. */
function withTargetInRange(row: string, { range = WIDTH, attacks }: Way): string {
  const tooFar = attacks && row.startsWith('A') && row.indexOf('E') > range;
  return tooFar ? `${row.slice(0, range)}E`.padEnd(WIDTH, '.') : row;
}

/** The usual sketch, less whatever the way's limits put out of reach. */
function sketchOf(game: ArmyGame, way: Way): Sketch | undefined {
  if (way.kind === 'fire') return shotSketch(way.range ?? 1);
  const usual = SKETCHES[formOf(game, way)];
  if (!usual) return undefined;

  const start = usual.cast.join('').indexOf('A');
  const inRange = (x: number, y: number): boolean =>
    Math.abs(x - (start % WIDTH)) + Math.abs(y - Math.floor(start / WIDTH)) <=
    (way.range ?? Infinity);
  const cast = usual.cast.map((row, y) =>
    withTargetInRange(row, way)
      .replace(/\*/g, (sign, x: number) => (way.moves && inRange(x, y) ? sign : '.'))
      .replace(/E/g, (sign, x: number) => (way.attacks && inRange(x, y) ? sign : 'e')),
  );
  return cast.join('').includes('E') ? { ...usual, cast } : { ground: usual.ground, cast };
}

function sentenceOf(game: ArmyGame, way: Way): string {
  const form = way.range === undefined ? formOf(game, way) : `${way.kind}.limited`;
  const words = (code: string): string | undefined => lookUp(code, { count: way.range ?? 0 });
  const onPoints = game.drawn_as_points ? words(`move.points.${form}`) : undefined;
  return present([
    words(`move.${game.name}.${form}`) ?? onPoints ?? words(`move.${form}`) ?? form,
    way.kind === 'slide' && way.moves && way.attacks && t('move.mayAttack'),
    !way.attacks && t('move.noAttack'),
    !way.moves && t('move.attackOnly'),
  ]).join(t('common.space'));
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

/**
 * The rank with the fewest ways of moving is the best example of one of them. A step is drawn on
 * land, so there one that also takes the railway is preferred: it is no ship.
 */
function plainest({ army }: ArmyGame, movers: readonly Rank[], { kind }: Way): Rank {
  const ways = (rank: Rank): Way[] => army.traits[rank]?.moves.map(wayOf) ?? [];
  const riders = movers.filter((rank) => ways(rank).some((way) => way.kind === 'rail'));
  const examples = kind === 'step' && riders.length > 0 ? riders : [...movers];
  return examples.sort((a, b) => ways(a).length - ways(b).length)[0] ?? 0;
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
  const place = (move: string): number => ORDER.indexOf(wayOf(move).kind);
  return (
    <div class="rules-figures">
      {[...all]
        .sort((a, b) => place(a) - place(b))
        .map((move) => {
          const movers = ranksWith(game, ({ moves }) => moves.includes(move));
          const way = wayOf(move);
          const sketch = sketchOf(game, way);
          const title = moversName(game, movers, naming);

          return (
            <figure key={move}>
              {sketch && (
                <Picture
                  game={game}
                  sketch={sketch}
                  rank={plainest(game, movers, way)}
                  label={title}
                />
              )}
              <figcaption>
                <strong>{title}</strong>
                <br />
                {sentenceOf(game, way)}
              </figcaption>
            </figure>
          );
        })}
    </div>
  );
}
