import { useCallback, useMemo, useState } from 'preact/hooks';
import { api } from '../api/client';
import type { Rules, Seat, Setup, SetupSubject } from '../api/types';
import { useRequest } from '../api/useRequest';
import { armyFrom, armyOf, placingsOf, type Army } from './army';
import { draftOf, keepDraft } from './storage';

/** The army on the board, and all that the editor's tools need to change it. */
export interface Workbench {
  rules: Rules;
  seat: Seat;
  subject: SetupSubject;
  army: Army;
  change: (army: Army) => void;
  /** Takes a setup that the server has made or checked. */
  adopt: (setup: Setup) => void;
  /** Null while there is nothing to undo. */
  undo: (() => void) | null;
}

export interface ArmyRequest {
  bench: Workbench | null;
  error: unknown;
  retry: () => void;
}

/** Starts from the draft that this seat left, or else from a ready-made army. */
export function useArmy(rules: Rules, seat: Seat, table: string | undefined): ArmyRequest {
  const owner = table ?? rules.name;
  const subject = useMemo<SetupSubject>(
    () => (table ? { table, seat } : { game: rules.name, settings: rules.settings, seat }),
    [rules, seat, table],
  );
  const keep = useCallback(
    (army: Army) =>
      keepDraft({ owner, name: String(seat), placings: placingsOf(rules, seat, army) }),
    [owner, rules, seat],
  );

  const { value, error, retry } = useRequest(
    useCallback(async () => {
      const draft = armyFrom(rules, seat, draftOf(owner, String(seat)) ?? []);
      const army = draft ?? armyOf(rules, seat, (await api.suggestSetup(subject)).pieces);
      if (army) keep(army);
      return army;
    }, [rules, seat, owner, subject, keep]),
  );
  const [changes, setChanges] = useState<readonly Army[]>([]);
  if (!value) return { bench: null, error, retry };

  function record(next: readonly Army[], first: Army): void {
    setChanges(next);
    keep(next.at(-1) ?? first);
  }

  const change = (army: Army): void => record([...changes, army], value);
  const bench: Workbench = {
    ...{ rules, seat, subject, change },
    army: changes.at(-1) ?? value,
    adopt({ pieces }) {
      const army = armyOf(rules, seat, pieces);
      if (army) change(army);
    },
    undo: changes.length > 0 ? () => record(changes.slice(0, -1), value) : null,
  };
  return { bench, error, retry };
}
