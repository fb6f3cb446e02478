// The sentences of a rules page. Each is chosen by the game's data or by an option's value, so that
// it holds for any variant in which it appears.
import type { Naming } from '../art/naming';
import { terrainName } from '../board/terrain';
import { zoneSentences } from '../setup/zones';
import { listOf, lookUp, t } from '../text';
import type { ArmyGame } from './combat';
import { isOn, objectiveOf, optionOf, present, ranksWith } from './powers';

/** Ends each sentence of the catalogue that is our ruling and not a published rule. */
export const OUR_RULING = '†';

/** The options that each section explains, in order. */
const EXPLAINED = {
  goal: ['flag_run'],
  start: ['colour_by'],
  moving: ['two_squares', 'more_squares', 'rescue'],
  fighting: ['blind_attack', 'losing_attacks'],
  ending: ['tournament', 'ply_limit'],
} as const;

interface Context {
  game: ArmyGame;
  naming: Naming;
  objective: string;
}

export function hidesRanks(game: ArmyGame): boolean {
  return game.has_private || isReconcealed(game);
}

function isFaceDown(game: ArmyGame): boolean {
  return !game.has_setup && optionOf(game, 'colour_by') !== undefined;
}

function isReconcealed(game: ArmyGame): boolean {
  return !game.has_setup && !isFaceDown(game);
}

/** The catalogue has "option.NAME.VALUE" for a choice, and "option.NAME" for a number above 0. */
function explain({ game, objective }: Context, names: readonly string[]): (string | undefined)[] {
  return names.map((name) => {
    const value = optionOf(game, name) ?? '';
    const code = Number(value) > 0 ? name : `${name}.${value}`;
    return lookUp(`rules.option.${code}`, { count: value, objective });
  });
}

function teamsOf({ game, naming }: Context): string[][] {
  const leaders = [...new Set(game.seats.map(({ team }) => team))];
  return leaders.map((leader) =>
    game.seats.flatMap(({ team }, seat) => (team === leader ? [naming.side(seat)] : [])),
  );
}

function hasTeams(context: Context): boolean {
  return teamsOf(context).length < context.game.seats.length;
}

function goal(context: Context): string[] {
  const { game, objective } = context;
  const [first = [], second = []] = teamsOf(context);
  const runs = ranksWith(game, (traits) => traits.runs).length > 0;
  const crowd = hasTeams(context) ? 'teams' : game.seats.length > 2 ? 'solo' : 'two';
  return present([
    hasTeams(context) &&
      t('rules.teams', { first: listOf(first, 'and'), second: listOf(second, 'and') }),
    objective === '' ? t('rules.goal.none') : t(`rules.goal.${crowd}`, { objective }),
    ...(runs ? explain(context, EXPLAINED.goal) : []),
    lookUp(`rules.game.${game.name}.goal`, { objective }),
  ]);
}

function start(context: Context): string[] {
  const { game, naming } = context;
  const count = game.ranks.reduce((sum, rank) => sum + rank.count, 0);
  const first = Math.max(
    0,
    game.seats.findIndex(({ name }) => name === optionOf(game, 'first')),
  );
  const seats = game.seats.map((_, index) => (first + index) % game.seats.length);
  const order = listOf(seats.map(naming.side), 'and');
  const turns =
    game.seats.length > 2
      ? t('rules.order', { order })
      : t('rules.first', { side: naming.side(first) });
  if (isFaceDown(game)) {
    return present([t('rules.start.faceDown', { count }), ...explain(context, EXPLAINED.start)]);
  }
  if (!game.has_setup) return [t('rules.start.dealt', { count }), turns];

  const squares = game.squares.filter(({ home }) => home === 0).length;
  const reserve = count - game.setup_pieces;
  return present([
    t('rules.start.secret', { count: game.setup_pieces }),
    squares > game.setup_pieces && t('rules.start.gaps', { count: squares - game.setup_pieces }),
    reserve > 0 && t('rules.start.reserve', { count: reserve }),
    ...zoneSentences(game, 0, naming),
    turns,
  ]);
}

function ground({ game }: Context): string[] {
  const kinds = new Map(game.squares.map((square) => [square.terrain, square]));
  const sentences = [...kinds].flatMap(([name, { solid, safe, locks }]) => {
    const terrain =
      lookUp(`rules.terrain.${name}`) ?? t('rules.terrain', { name: terrainName(name) });
    return [
      solid && t('rules.ground.solid', { terrain }),
      safe && t('rules.ground.safe', { terrain }),
      locks && t('rules.ground.locks', { terrain }),
    ];
  });
  return present([
    game.drawn_as_points && t('rules.ground.roads'),
    game.rails.length > 0 && t('rules.ground.rails'),
    ...sentences,
    kinds.has('sea') && kinds.has('anchorage') && t('rules.ground.sea'),
  ]);
}

function moving(context: Context): string[] {
  const { game } = context;
  const count = game.ranks.reduce((sum, rank) => sum + rank.count, 0);
  return present([
    isFaceDown(game) && t('rules.flip'),
    game.has_setup && count > game.setup_pieces && t('rules.deploy'),
    hasTeams(context) && t('rules.allies'),
    isReconcealed(game) && !game.has_private && t('rules.stuck'),
    ...explain(context, EXPLAINED.moving),
    lookUp(`rules.game.${game.name}.moving`),
  ]);
}

function fighting(context: Context): string[] {
  const extras = isFaceDown(context.game) ? explain(context, EXPLAINED.fighting) : [];
  return present([t('rules.attack'), ...extras]);
}

/** A house game may change this with no option to show for it, so its page does not say. */
function fightsTell(game: ArmyGame): string | undefined {
  if (game.custom) return undefined;
  if (isOn(game, 'silent_defence')) return t('rules.know.silent');
  const announced = isOn(game, 'announce') && !isOn(game, 'tournament');
  const named = game.family === 'stratego' || announced || isOn(game, 'show_fights');
  return named ? t('rules.know.ranks') : t('rules.know.outcome');
}

function knowing({ game }: Context): string[] {
  if (isFaceDown(game)) return [t('rules.know.faceDown')];
  if (!hidesRanks(game)) return [t('rules.know.open')];
  const allies = optionOf(game, 'visibility') === 'allies';
  const own = allies ? t('rules.know.allies') : t('rules.know.own');
  return present([
    game.has_private ? own : t('rules.know.nobody'),
    fightsTell(game),
    game.shows_aids ? t('rules.know.aids') : t('rules.know.memory'),
  ]);
}

function ending(context: Context): string[] {
  const { game } = context;
  const quiet = Number(optionOf(game, 'quiet_limit'));
  const quietEnd = isOn(game, 'quiet_loses') ? 'rules.end.quietLoses' : 'rules.end.quiet';
  const crowded = game.seats.length > 2;
  return present([
    crowded
      ? lookUp(`rules.end.crowd.${game.family}.${hasTeams(context) ? 'teams' : 'solo'}`)
      : t('rules.end.stuck'),
    quiet > 0 && t(quietEnd, { count: quiet }),
    quiet > 0 && isFaceDown(game) && t('rules.end.flipResets'),
    ...explain(context, EXPLAINED.ending),
    t('rules.end.agreed'),
  ]);
}

function relatives({ game }: Context): string[] {
  const compared =
    !game.custom && /^(luzhanqi|land-battle)/.test(game.name) && game.seats.length === 2;
  if (!compared) return [];
  return [
    t('rules.sets.both'),
    t('rules.sets.luzhanqi'),
    t('rules.sets.landBattle'),
    t('rules.sets.platoon'),
  ];
}

function changed({ game }: Context): string[] {
  return game.options
    .filter(({ label, value, usual }) => label !== null && value !== usual)
    .map(({ label, name, value, usual }) =>
      t('rules.setting', { label: label ?? name, value, usual }),
    );
}

function credits({ game }: Context): string[] {
  return present([
    game.custom && t('rules.custom'),
    lookUp(`rules.credit.${game.family}`),
    t('rules.names'),
  ]);
}

const SECTIONS = {
  goal,
  start,
  ground,
  moving,
  fighting,
  knowing,
  ending,
  relatives,
  changed,
  credits,
};

export type Sections = Record<keyof typeof SECTIONS, string[]>;

export function sectionsOf(game: ArmyGame, naming: Naming): Sections {
  const rank = objectiveOf(game);
  const context = { game, naming, objective: rank === undefined ? '' : naming.name(rank) };
  const entries = Object.entries(SECTIONS).map(([name, write]) => [name, write(context)]);
  return Object.fromEntries(entries) as Sections;
}
