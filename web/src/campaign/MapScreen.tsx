import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TerritoryId } from '../api/campaign';
import { t } from '../text';
import { HandedOver } from './Delegation';
import type { Desk } from './desk';
import { UndoButton } from './keeper/entries';
import { MapKey } from './map/MapKey';
import { MapView } from './map/MapView';
import { BattleLog } from './panels/BattleLog';
import { Briefing } from './panels/Briefing';
import { ContinueButton, OrderProblem } from './panels/controls';
import { Ending } from './panels/Ending';
import { Headline } from './panels/Headline';
import { Standings } from './panels/Standings';
import { TargetList } from './panels/TargetList';
import { TerritoryCard } from './panels/TerritoryCard';
import { Tools } from './panels/Tools';

interface StepProps {
  desk: Desk;
  onSelect: (id: TerritoryId) => void;
}

/** What there is to do now. */
function Step({ desk, onSelect }: StepProps): JSX.Element | null {
  const { phase, battle } = desk.campaign;
  if (phase === 'over') return <Ending desk={desk} />;
  if (phase === 'target' || !battle) return <TargetList desk={desk} onSelect={onSelect} />;
  if (phase !== 'debrief') return <Briefing desk={desk} battle={battle} />;
  return desk.due.length > 0 ? <ContinueButton desk={desk} label={t('campaign.continue')} /> : null;
}

export function MapScreen({ desk }: { desk: Desk }): JSX.Element {
  const { map, campaign } = desk;
  const { phase, holders, targets, battle, log } = campaign;
  const [selected, select] = useState<TerritoryId | undefined>(undefined);
  useEffect(() => select(undefined), [phase, log.length]);
  const last = log[log.length - 1];
  const fighting = phase === 'armies' || phase === 'battle';

  return (
    <div class="campaign" data-phase={phase} data-battles={log.length}>
      <Headline desk={desk} />
      <div class="campaign-map">
        <MapView
          map={map}
          holders={holders}
          targets={targets}
          battleground={fighting ? battle?.territory : undefined}
          taken={last && last.winner === last.attacker ? last.territory : undefined}
          selected={selected}
          onSelect={(id) => select(id === selected ? undefined : id)}
        />
        <MapKey map={map} />
      </div>
      <div class="campaign-side">
        <div class="campaign-step">
          <OrderProblem desk={desk} />
          <HandedOver desk={desk} />
          {selected === undefined ? (
            <Step desk={desk} onSelect={select} />
          ) : (
            <TerritoryCard desk={desk} id={selected} onClose={() => select(undefined)} />
          )}
          <UndoButton desk={desk} />
        </div>
        <Standings desk={desk} />
        <BattleLog desk={desk} />
        <Tools desk={desk} />
      </div>
    </div>
  );
}
