// What the server's traits say of a rank, in sentences.
import type { ArmyTraits, Rank } from '../api/types';
import type { Naming } from '../art/naming';
import { listOf, t } from '../text';
import type { ArmyGame } from './combat';

export function ranksWith(game: ArmyGame, test: (traits: ArmyTraits) => boolean): Rank[] {
  return game.army.traits.flatMap((traits, rank) => (test(traits) ? [rank] : []));
}

export function objectiveOf({ ranks }: ArmyGame): Rank | undefined {
  const rank = ranks.findIndex(({ objective }) => objective);
  return rank < 0 ? undefined : rank;
}

export function optionOf({ options }: ArmyGame, name: string): string | undefined {
  return options.find((option) => option.name === name)?.value;
}

export function isOn(game: ArmyGame, name: string): boolean {
  return optionOf(game, name) === 'on';
}

/** Keeps the sentences whose conditions held. */
export function present(sentences: readonly (string | false | undefined)[]): string[] {
  return sentences.filter((sentence) => typeof sentence === 'string');
}

function objectiveNotes(game: ArmyGame, naming: Naming): (string | false)[] {
  const names = (ranks: Rank[]): string => listOf(ranks.map(naming.name), 'or');
  const guards = ranksWith(game, (traits) => traits.guards);
  const takers = ranksWith(game, (traits) => traits.attacks && traits.may_take_objective);
  const choosy = ranksWith(game, (traits) => traits.attacks).length > takers.length;
  return [
    guards.length > 0 && t('power.guarded', { ranks: names(guards) }),
    choosy && t('power.takers', { ranks: names(takers) }),
    game.army.play.weakest_takes_objective && t('power.weakestTakes'),
  ];
}

export function powerNotes(game: ArmyGame, rank: Rank, naming: Naming): string[] {
  const [info, traits] = [game.ranks[rank], game.army.traits[rank]];
  if (!info || !traits) return [];
  const objective = naming.name(objectiveOf(game) ?? rank);
  const prey = ranksWith(game, ({ intercepted }) => intercepted).map(naming.name);
  return present([
    ...(info.objective ? objectiveNotes(game, naming) : []),
    !info.mobile && t('power.fixed'),
    info.mobile && !traits.attacks && t('power.peaceful'),
    traits.runs && t('power.runs'),
    traits.fires && t('power.fires'),
    traits.spots && t('power.spots'),
    traits.intercepts && t('power.intercepts', { ranks: listOf(prey, 'or') }),
    traits.shows_objective && t('power.showsObjective', { objective }),
  ]);
}
