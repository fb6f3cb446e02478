import type { JSX } from 'preact';
import type { Territory, TerritoryId } from '../../api/campaign';
import type { Seat } from '../../api/types';
import { t } from '../../text';
import type { Desk } from '../desk';
import { CastleMarker, SideSign, Sign } from '../map/markers';
import { circleName, enemyOf, kindName, sideName, territoryOf } from '../words';

export function TerritorySign(props: { territory: Territory; holder: Seat }): JSX.Element {
  const { territory, holder } = props;
  if (!territory.castle) return <SideSign seat={holder} size={30} />;
  return (
    <Sign shape="castle" size={30}>
      <CastleMarker holder={holder} nation={territory.castle.nation} />
    </Sign>
  );
}

interface Props {
  desk: Desk;
  onSelect: (id: TerritoryId) => void;
}

export function TargetList({ desk, onSelect }: Props): JSX.Element {
  const { targets, attacker, stalled } = desk.campaign;
  if (stalled) return <p>{t('campaign.stalled.text')}</p>;
  const title = t('campaign.targetsOf', { side: sideName(attacker) });
  return (
    <section aria-label={title}>
      <h2 class="field-label">{title}</h2>
      <ul class="targets">
        {targets.map((id) => {
          const territory = territoryOf(desk.map, id);
          const facts = [kindName(territory), territory.circle && circleName(territory.circle)];
          return (
            <li key={id}>
              <button type="button" class="button" onClick={() => onSelect(id)}>
                <TerritorySign territory={territory} holder={enemyOf(attacker)} />
                <span>
                  <strong>{territory.name}</strong>
                  <span class="muted small">{facts.filter(Boolean).join(' · ')}</span>
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
