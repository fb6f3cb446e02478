// Armies saved under a name. One is offered in every game and seat of its family that it fits.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useStore } from '../storage/store';
import { t } from '../text';
import { Confirm } from '../ui/Dialog';
import { IconButton } from '../ui/Icon';
import { armyFrom, placingsOf } from './army';
import { savedArmies, type StoredArmy } from './storage';
import type { Workbench } from './useArmy';

const LONGEST_NAME = 40;

function forget(stored: StoredArmy | undefined): void {
  savedArmies.set(savedArmies.get().filter((each) => each !== stored));
}

export function SavedArmies({ bench }: { bench: Workbench }): JSX.Element {
  const { rules, seat } = bench;
  const all = useStore(savedArmies);
  const [draftName, setDraftName] = useState('');
  const [doomed, setDoomed] = useState<StoredArmy | null>(null);

  const fitting = useMemo(
    () =>
      all.flatMap((stored) => {
        const army = stored.owner === rules.family && armyFrom(rules, seat, stored.placings);
        return army ? [{ stored, army }] : [];
      }),
    [all, rules, seat],
  );
  const placings = placingsOf(rules, seat, bench.army);
  const name = draftName.trim();
  const namesake = fitting.find(({ stored }) => stored.name === name)?.stored;

  function save(event: Event): void {
    event.preventDefault();
    const others = savedArmies.get().filter((each) => each !== namesake);
    savedArmies.set([{ owner: rules.family, name, placings }, ...others]);
    setDraftName('');
  }

  return (
    <section class="stack setup-saved">
      <h3>{t('setup.saved')}</h3>
      <form class="setup-save" onSubmit={save}>
        <input
          class="input"
          aria-label={t('setup.name')}
          placeholder={t('setup.name')}
          maxLength={LONGEST_NAME}
          value={draftName}
          onInput={(event) => setDraftName(event.currentTarget.value)}
        />
        <button class="button" disabled={name === ''}>
          {namesake ? t('setup.replace') : t('setup.save')}
        </button>
      </form>
      {fitting.length > 0 && (
        <ul>
          {fitting.map(({ stored, army }) => (
            <li key={stored.name}>
              <button
                type="button"
                class="button quiet setup-load"
                aria-current={stored.placings.join() === placings.join()}
                onClick={() => bench.change(army)}
              >
                {stored.name}
              </button>
              <IconButton
                icon="close"
                label={t('setup.deleteNamed', { name: stored.name })}
                onClick={() => setDoomed(stored)}
              />
            </li>
          ))}
        </ul>
      )}
      {doomed && (
        <Confirm
          title={t('setup.deleteNamed', { name: doomed.name })}
          text={t('setup.deleteWarning')}
          action={t('setup.delete')}
          onConfirm={() => forget(doomed)}
          onClose={() => setDoomed(null)}
        />
      )}
    </section>
  );
}
