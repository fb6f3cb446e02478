// The named setups that the editors save, in one form for every engine.
import { useMemo } from 'preact/hooks';
import type { Rules, Seat, SetupPiece } from '../api/types';
import * as legends from '../legends/army/storage';
import { armyFrom, piecesOf, placingsOf } from '../setup/army';
import { savedArmies } from '../setup/storage';
import { useStore } from '../storage/store';

export const LONGEST_NAME = 40;

export interface Entry {
  name: string;
  pieces: SetupPiece[];
  remove: () => void;
}

function battleOf(rules: Rules): string {
  return rules.legends?.battle === 'skirmish' ? 'skirmish' : 'full';
}

function legendsEntries(rules: Rules, seat: Seat, all: legends.SavedArmy[]): Entry[] {
  const store = legends.savedArmies;
  return all
    .filter(({ battle, side }) => battle === battleOf(rules) && side === seat)
    .map((army) => ({
      name: army.name,
      pieces: legends.ranksOf(rules, army.pieces).map((rank) => ({ rank, square: null })),
      remove: () => store.set(store.get().filter((other) => other !== army)),
    }));
}

function entriesOf(
  rules: Rules,
  seat: Seat,
  armies = savedArmies.get(),
  lists = legends.savedArmies.get(),
): Entry[] {
  if (rules.legends) return legendsEntries(rules, seat, lists);
  return armies.flatMap((stored) => {
    const army = stored.owner === rules.family && armyFrom(rules, seat, stored.placings);
    const remove = (): void => savedArmies.set(savedArmies.get().filter((each) => each !== stored));
    return army ? [{ name: stored.name, pieces: piecesOf(army), remove }] : [];
  });
}

/** Those that fit this game and seat, the newest first. */
export function useLibrary(rules: Rules, seat: Seat): Entry[] {
  const armies = useStore(savedArmies);
  const lists = useStore(legends.savedArmies);
  return useMemo(() => entriesOf(rules, seat, armies, lists), [rules, seat, armies, lists]);
}

function fingerprint(pieces: readonly SetupPiece[]): string {
  return pieces
    .map(({ rank, square }) => `${rank}@${square}`)
    .sort()
    .join();
}

/**
 * Never overwrites: another setup of the same name gets a number, and the very same one is not added
 * twice. Gives the name that it has in the library.
 */
export function addSetup(rules: Rules, seat: Seat, wanted: string, pieces: SetupPiece[]): string {
  const entries = entriesOf(rules, seat);
  const stem = wanted.trim().slice(0, LONGEST_NAME);
  let name = stem;
  for (let number = 2; ; number++) {
    const namesake = entries.find((entry) => entry.name === name);
    if (!namesake) break;
    if (fingerprint(namesake.pieces) === fingerprint(pieces)) return name;
    name = `${stem} ${number}`;
  }
  if (rules.legends) {
    const ranks = pieces.map(({ rank }) => rank);
    const list = {
      name,
      battle: battleOf(rules),
      side: seat,
      pieces: legends.piecesOf(rules, ranks),
    };
    legends.savedArmies.set([list, ...legends.savedArmies.get()]);
  } else {
    const placings = placingsOf(rules, seat, pieces);
    savedArmies.set([{ owner: rules.family, name, placings }, ...savedArmies.get()]);
  }
  return name;
}
