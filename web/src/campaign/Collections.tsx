// Which pieces a side has to build its armies from.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Collection } from '../api/campaign';
import type { Rules, Seat } from '../api/types';
import { useTask } from '../api/useRequest';
import { CollectionEditor } from '../legends/army/CollectionEditor';
import { useOwnCollection } from '../legends/army/storage';
import { cardOf } from '../legends/cards/names';
import { t } from '../text';
import { Dialog } from '../ui/Dialog';
import { Segmented } from '../ui/Segmented';
import type { Desk } from './desk';
import { ProblemNotice, SeatField } from './panels/controls';
import { ofSeat } from './words';

export type CollectionKind = Collection['kind'];
const KINDS: CollectionKind[] = ['complete', 'unlimited', 'listed'];
export const NOTHING_OWNED = { ranks: [], tiles: [] };

interface KindProps {
  value: CollectionKind;
  onChange: (kind: CollectionKind) => void;
}

export function CollectionKindField({ value, onChange }: KindProps): JSX.Element {
  return (
    <Segmented
      label={t('campaign.collection.label')}
      hint={t(`campaign.collection.${value}.hint`)}
      segments={KINDS.map((kind) => ({ value: kind, label: t(`campaign.collection.${kind}`) }))}
      value={value}
      onChange={onChange}
    />
  );
}

/** Edits the set that this browser remembers, which ordinary battles use too. */
export function OwnSetField({ roster }: { roster: Rules }): JSX.Element {
  const [own, setOwn] = useOwnCollection(roster);
  const [editing, setEditing] = useState(!own?.ranks.length);
  const value = own ?? NOTHING_OWNED;
  const count = (seat: Seat): number =>
    value.ranks.filter((rank) => cardOf(roster, rank).side === seat).length;
  return (
    <div class="setting stacked">
      <span class="small">
        {t('campaign.collection.count', {
          good: count(0),
          evil: count(1),
          tiles: value.tiles.length,
        })}
      </span>
      <button type="button" class="button" onClick={() => setEditing(true)}>
        {t('campaign.collection.edit')}
      </button>
      {editing && (
        <Dialog title={t('campaign.collection.listed')} wide onClose={() => setEditing(false)}>
          <CollectionEditor rules={roster} value={value} onChange={setOwn} />
          <div class="new-game-start stack">
            <button type="button" class="button primary" onClick={() => setEditing(false)}>
              {t('campaign.collection.done')}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

interface Props {
  desk: Desk;
  seat: Seat;
  onClose: () => void;
}

function CollectionForm({ desk, seat, onClose }: Props): JSX.Element {
  const current = ofSeat(desk.campaign.sides, seat).collection;
  const [own] = useOwnCollection(desk.roster);
  const [kind, setKind] = useState(current.kind);
  const [listed, setListed] = useState(
    current.kind === 'listed'
      ? { ranks: current.ranks, tiles: current.tiles }
      : (own ?? NOTHING_OWNED),
  );
  const task = useTask();

  async function save(): Promise<void> {
    const collection: Collection = kind === 'listed' ? { ...listed, kind } : { kind };
    await desk.order(seat, { type: 'collection', collection });
    onClose();
  }

  return (
    <>
      <CollectionKindField value={kind} onChange={setKind} />
      {kind === 'listed' && (
        <CollectionEditor rules={desk.roster} side={seat} value={listed} onChange={setListed} />
      )}
      <div class="new-game-start stack">
        <ProblemNotice text={task.problem} />
        <button
          type="button"
          class="button primary"
          disabled={task.busy}
          onClick={() => task.run(save)}
        >
          {t('campaign.collection.save')}
        </button>
      </div>
    </>
  );
}

export function CollectionDialog({ desk, seat: firstSeat, onClose }: Props): JSX.Element {
  const [seat, setSeat] = useState(firstSeat);
  return (
    <Dialog title={t('campaign.collection')} wide onClose={onClose}>
      <SeatField seats={desk.live.held} value={seat} onChange={setSeat} />
      <CollectionForm key={seat} desk={desk} seat={seat} onClose={onClose} />
    </Dialog>
  );
}
