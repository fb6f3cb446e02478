import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Rank, Rules, Seat } from '../../api/types';
import { useStore } from '../../storage/store';
import { t } from '../../text';
import { Dialog } from '../../ui/Dialog';
import { IconButton } from '../../ui/Icon';
import { legendsOf } from '../cards/names';
import { piecesOf, ranksOf, savedArmies } from './storage';

const LONGEST_NAME = 40;

interface Props {
  rules: Rules;
  seat: Seat;
  ranks: Rank[];
  onLoad: (ranks: Rank[]) => void;
  onClose: () => void;
}

/** The armies saved in this browser for this side and kind of battle. */
export function ArmyShelf({ rules, seat, ranks, onLoad, onClose }: Props): JSX.Element {
  const [name, setName] = useState('');
  const all = useStore(savedArmies);
  const battle = legendsOf(rules).battle === 'skirmish' ? 'skirmish' : 'full';
  const fitting = all.filter((army) => army.battle === battle && army.side === seat);
  const namesake = fitting.find((army) => army.name === name.trim());

  function save(event: Event): void {
    event.preventDefault();
    const army = { name: name.trim(), battle, side: seat, pieces: piecesOf(rules, ranks) };
    savedArmies.set([army, ...all.filter((other) => other !== namesake)]);
    setName('');
  }

  return (
    <Dialog title={t('legends.saved.title')} onClose={onClose}>
      <form class="army-saver" onSubmit={save}>
        <input
          class="input"
          aria-label={t('legends.saved.name')}
          placeholder={t('legends.saved.name')}
          maxLength={LONGEST_NAME}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button class="button primary" disabled={name.trim() === '' || ranks.length === 0}>
          {t(namesake ? 'legends.saved.replace' : 'legends.saved.save')}
        </button>
      </form>
      {fitting.length === 0 && <p class="muted">{t('legends.saved.none')}</p>}
      {fitting.map((army) => (
        <div key={army.name} class="army-saver">
          <button
            type="button"
            class="button"
            onClick={() => {
              onLoad(ranksOf(rules, army.pieces));
              onClose();
            }}
          >
            {army.name}
          </button>
          <IconButton
            icon="close"
            label={t('legends.saved.delete', { name: army.name })}
            onClick={() => savedArmies.set(all.filter((other) => other !== army))}
          />
        </div>
      ))}
    </Dialog>
  );
}
