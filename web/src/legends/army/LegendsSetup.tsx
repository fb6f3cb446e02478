// The army builder of a single battle.
import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { api, call } from '../../api/client';
import type { ArmyDraft, DraftVerdict } from '../../api/legends';
import type { Rank, Rules } from '../../api/types';
import { useRequest } from '../../api/useRequest';
import type { SetupProps } from '../../engines';
import { seatTitle } from '../../games/names';
import { t } from '../../text';
import { Dialog } from '../../ui/Dialog';
import { Loaded } from '../../ui/Loaded';
import { Segmented } from '../../ui/Segmented';
import { legendsOf } from '../cards/names';
import { ArmyBuilder } from './ArmyBuilder';
import { CollectionEditor } from './CollectionEditor';
import { useOwnCollection } from './storage';

const NOTHING_OWNED = { ranks: [], tiles: [] };

/** The packs that were sold are the ready armies of the full game. */
const loadFullGame = (): Promise<Rules> => api.rules({ game: 'legends' });

function CollectionDialog({ rules, onClose }: { rules: Rules; onClose: () => void }): JSX.Element {
  const [collection, setCollection] = useOwnCollection(rules);
  return (
    <Dialog title={t('legends.collection.title')} wide onClose={onClose}>
      <p class="muted small">{t('legends.collection.hint')}</p>
      <Loaded request={useRequest(loadFullGame)}>
        {(full) => (
          <CollectionEditor
            rules={full}
            value={collection ?? NOTHING_OWNED}
            onChange={setCollection}
          />
        )}
      </Loaded>
    </Dialog>
  );
}

export function LegendsSetup(props: SetupProps): JSX.Element {
  const { rules, table, onReady, children } = props;
  const [chosenSeat, setSeat] = useState(props.seat);
  const [collection] = useOwnCollection(rules);
  const [limited, setLimited] = useState(false);
  const [editing, setEditing] = useState(false);
  const seat = table === undefined ? chosenSeat : props.seat;
  const owned = limited ? collection?.ranks : undefined;

  const judge = useCallback(
    (ranks: Rank[], fill: boolean) => {
      const subject = table === undefined ? { game: rules.name } : { table };
      const body: ArmyDraft = { ...subject, seat, ranks, fill, owned };
      return call<DraftVerdict>('/setups/army', { body });
    },
    [rules, table, seat, owned],
  );

  const notes = (
    <div class="army-heading small">
      {collection && (
        <label class="tick">
          <input type="checkbox" checked={limited} onChange={() => setLimited(!limited)} />
          {t('legends.collection.limit')}
        </label>
      )}
      <button type="button" class="button quiet" onClick={() => setEditing(true)}>
        {t('legends.collection.edit')}
      </button>
    </div>
  );

  return (
    <>
      <ArmyBuilder
        key={seat}
        {...{ rules, seat, judge, owned, notes }}
        onReady={
          onReady && ((ranks) => onReady({ pieces: ranks.map((rank) => ({ square: null, rank })) }))
        }
      >
        {children}
        {table === undefined && (
          <Segmented
            label={t('new.side')}
            segments={rules.seats.map(({ name }, value) => ({ value, label: seatTitle(name) }))}
            value={seat}
            onChange={setSeat}
          />
        )}
        <p class="army-lead notice small">{t(`legends.army.lead.${legendsOf(rules).battle}`)}</p>
      </ArmyBuilder>
      {editing && <CollectionDialog rules={rules} onClose={() => setEditing(false)} />}
    </>
  );
}
