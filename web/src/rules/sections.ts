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
  start: ['colour_by'],
  moving: ['two_squares', 'more_squares'],
  fighting: ['blind_attack', 'losing_attacks'],
  ending: ['ply_limit'],
} as const;

interface Context {
  game: ArmyGame;
  naming: Naming;
  objective: string;
}

function isFaceDown({ army }: ArmyGame): boolean {
  return army.play.start === 'face-down';
}

export function hidesRanks(game: ArmyGame): boolean {
  return game.army.play.sight !== 'all' && !isFaceDown(game);
}

/** The catalogue has "option.NAME.VALUE" for a choice, and "option.NAME" for a number above 0. */
function explain({ game }: Context, names: readonly string[]): (string | undefined)[] {
  return names.map((name) => {
    const value = optionOf(game, name) ?? '';
    const code = Number(value) > 0 ? name : `${name}.${value}`;
    return lookUp(`rules.option.${code}`, { count: value });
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
    runs && t(`rules.goal.${game.army.play.arrival}`, { objective }),
    game.army.play.objectives_meet && t('rules.goal.meet', { objective }),
  ]);
}

function start(context: Context): string[] {
  const { game, naming } = context;
  const count = game.ranks.reduce((sum, rank) => sum + rank.count, 0);
  const { first, reserve } = game.army.play;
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
  const { reserve, sight, rescue_limit } = game.army.play;
  const fires = ranksWith(game, (traits) => traits.fires).length > 0;
  return present([
    isFaceDown(game) && t('rules.flip'),
    (reserve > 0 || fires) && t('rules.deploy'),
    hasTeams(context) && t('rules.allies'),
    sight === 'none' && t('rules.stuck'),
    ...explain(context, EXPLAINED.moving),
    rescue_limit > 0 && t('rules.rescue', { count: rescue_limit }),
    lookUp(`rules.game.${game.name}.moving`),
  ]);
}

function fighting(context: Context): string[] {
  const extras = isFaceDown(context.game) ? explain(context, EXPLAINED.fighting) : [];
  return present([t('rules.attack'), ...extras]);
}

function knowing({ game }: Context): string[] {
  const { sight, fights_show } = game.army.play;
  if (isFaceDown(game)) return [t('rules.know.faceDown')];
  if (sight === 'all') return [t('rules.know.all')];
  return [
    t(`rules.know.${sight}`),
    t(`rules.know.${fights_show}`),
    game.shows_aids ? t('rules.know.aids') : t('rules.know.memory'),
  ];
}

function stuckPlayer(context: Context): string {
  const { game, objective } = context;
  if (game.seats.length === 2) return t('rules.end.stuck');
  if (!hasTeams(context)) return t('rules.end.solo');
  const together = game.army.play.teams_fall_together;
  return t(together ? 'rules.end.together' : 'rules.end.teams', { objective });
}

function ending(context: Context): string[] {
  const { game } = context;
  const { slow_opening, pursuit_length, pursuit_shuttle } = game.army.play;
  const quiet = Number(optionOf(game, 'quiet_limit'));
  const quietEnd = isOn(game, 'quiet_loses') ? 'rules.end.quietLoses' : 'rules.end.quiet';
  return present([
    stuckPlayer(context),
    slow_opening > 0 && t('rules.end.slowOpening', { count: slow_opening }),
    pursuit_length > 0 && t('rules.end.pursuit', { count: pursuit_length }),
    pursuit_shuttle > 0 && t('rules.end.shuttle', { count: pursuit_shuttle }),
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
