import './start.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Collection, NewCampaign } from '../../api/campaign';
import { explain } from '../../api/explain';
import type { Rules, Seat, SeatRequest } from '../../api/types';
import { useRequest, useTask } from '../../api/useRequest';
import { useOwnCollection } from '../../legends/army/storage';
import { LevelField } from '../../newgame/LevelField';
import { SeatFields } from '../../newgame/SeatFields';
import { OPPONENTS, seatingFor, seatRequests } from '../../newgame/seating';
import type { Opponent } from '../../newgame/seating';
import { navigate } from '../../router';
import { botOfLevel, lastLevel } from '../../storage/level';
import { holdTable } from '../../storage/tables';
import { t } from '../../text';
import { Dialog } from '../../ui/Dialog';
import { Loaded } from '../../ui/Loaded';
import { Segmented } from '../../ui/Segmented';
import { CollectionKindField, NOTHING_OWNED, OwnSetField } from '../Collections';
import type { CollectionKind } from '../Collections';
import { ProblemNotice } from '../panels/controls';
import { campaignApi } from '../requests';
import { explainFile } from './FileButton';
import { BUILT_IN, SourceField } from './SourceField';

/** A kind of opponent, or "keeper" for players who have a real set. */
export type Company = Opponent | 'keeper';

async function start(request: NewCampaign): Promise<void> {
  const { table, token } = await campaignApi.create(request);
  holdTable(table, token);
  navigate(`/t/${table}`);
}

function NewCampaignForm({ roster, company }: { roster: Rules; company: Company }): JSX.Element {
  const [keeper, setKeeper] = useState(company === 'keeper');
  const [wanted, setOpponent] = useState<Opponent>(company === 'keeper' ? 'screen' : company);
  const [side, setSide] = useState<Seat | 'lots'>('lots');
  const [kind, setKind] = useState<CollectionKind>('complete');
  const [source, setSource] = useState(BUILT_IN);
  const [own] = useOwnCollection(roster);
  const imports = source.kind === 'save';
  const task = useTask(imports ? explainFile : explain);

  const opponents = OPPONENTS.filter((each) => each !== 'computer' || !keeper || imports);
  const opponent = opponents.includes(wanted) ? wanted : 'screen';
  const seating = seatingFor(roster, opponent, side);

  function request(): NewCampaign {
    const seats = seatRequests(seating, botOfLevel(lastLevel.get())) as [SeatRequest, SeatRequest];
    const table = { contest: 'campaign', seats, lots: seating.lots } as const;
    if (source.kind === 'save') return { ...table, save: source.text };
    const collection: Collection =
      kind === 'listed' ? { ...(own ?? NOTHING_OWNED), kind } : { kind };
    const map = source.kind === 'map' ? source.text : undefined;
    return { ...table, keeper, map, collections: [collection, collection] };
  }

  return (
    <div class="new-game">
      <SourceField
        source={source}
        onChange={(next) => {
          // Whoever goes on with a save means to have a particular side of it.
          if (next.kind === 'save' && side === 'lots') setSide(0);
          setSource(next);
        }}
      />
      {!imports && (
        <Segmented
          label={t('campaign.where')}
          hint={keeper ? t('campaign.where.keeper.hint') : undefined}
          segments={[
            { value: false, label: t('campaign.where.page') },
            { value: true, label: t('campaign.where.keeper') },
          ]}
          value={keeper}
          onChange={setKeeper}
        />
      )}
      <Segmented
        label={t('new.opponent')}
        segments={opponents.map((value) => ({ value, label: t(`opponent.${value}`) }))}
        value={opponent}
        onChange={setOpponent}
      />
      <SeatFields
        game={roster}
        opponent={opponent}
        seating={seating}
        onChange={({ kinds, lots }) => setSide(lots ? 'lots' : kinds.indexOf('me'))}
      />
      {opponent === 'computer' && <LevelField />}
      {!imports && <CollectionKindField value={kind} onChange={setKind} />}
      {!imports && kind === 'listed' && <OwnSetField roster={roster} />}
      <div class="new-game-start stack">
        <ProblemNotice text={task.problem} />
        <button
          type="button"
          class="button primary"
          disabled={task.busy}
          onClick={() => task.run(() => start(request()))}
        >
          {imports ? t('campaign.resume') : t('campaign.start')}
        </button>
      </div>
    </div>
  );
}

interface Props {
  company?: Company;
  onClose: () => void;
}

export function NewCampaignDialog({ company = 'computer', onClose }: Props): JSX.Element {
  return (
    <Dialog title={t('campaign.new')} onClose={onClose}>
      <Loaded request={useRequest(campaignApi.roster)}>
        {(roster) => <NewCampaignForm roster={roster} company={company} />}
      </Loaded>
    </Dialog>
  );
}
