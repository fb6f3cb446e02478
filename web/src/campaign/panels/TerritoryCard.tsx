import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Territory, TerritoryId } from '../../api/campaign';
import type { Seat } from '../../api/types';
import { nationName, terrainName } from '../../legends/cards/names';
import { listOf, t } from '../../text';
import { Icon, IconButton } from '../../ui/Icon';
import type { Desk } from '../desk';
import { kindName, racesName, sideName, territoryOf } from '../words';
import { TerritorySign } from './TargetList';

function factsOf({ map, roster }: Desk, territory: Territory, holder: Seat): string[] {
  const { castle, circle, home, neighbours } = territory;
  const facts = [castle ? t('campaign.about.castle') : t('campaign.about.skirmish')];
  if (castle) {
    const values = {
      side: sideName(home),
      nation: nationName(roster, castle.nation),
      races: racesName(castle.races, 'or'),
    };
    facts.push(t(holder === home ? 'campaign.about.home' : 'campaign.about.captured', values));
  }
  if (circle)
    facts.push(t('campaign.about.circle', { terrain: terrainName(circle).toLowerCase() }));
  const places = neighbours.map((id) => territoryOf(map, id).name);
  return [...facts, t('campaign.about.neighbours', { places: listOf(places, 'and') })];
}

interface Props {
  desk: Desk;
  id: TerritoryId;
  onClose: () => void;
}

/** The territory that was tapped, and the way to attack it. */
export function TerritoryCard({ desk, id, onClose }: Props): JSX.Element {
  const { map, campaign, due, task } = desk;
  const { attacker, holders, targets } = campaign;
  const territory = territoryOf(map, id);
  const holder = holders[id - 1] ?? territory.home;
  const choosing = campaign.phase === 'target' && due.includes(attacker);
  const card = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    // The button in the list that opened this card has gone, and the keyboard's place with it.
    if (document.activeElement === document.body) card.current?.focus({ preventScroll: true });
  }, []);
  useEffect(() => card.current?.scrollIntoView({ block: 'nearest' }), [id]);

  const attack = (): void =>
    task.run(() => desk.order(attacker, { type: 'target', territory: id }));
  return (
    <section ref={card} class="territory-card stack" tabIndex={-1} aria-label={territory.name}>
      <header>
        <TerritorySign territory={territory} holder={holder} />
        <div>
          <h2>{territory.name}</h2>
          <p class="muted small">
            {kindName(territory)} · {t('campaign.heldBy', { side: sideName(holder) })}
          </p>
        </div>
        <IconButton icon="close" label={t('common.close')} onClick={onClose} />
      </header>
      <ul class="points small">
        {factsOf(desk, territory, holder).map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
      {choosing && targets.includes(id) && (
        <button type="button" class="button primary" disabled={task.busy} onClick={attack}>
          <Icon name="swords" />
          {t('campaign.attack', { place: territory.name })}
        </button>
      )}
      {choosing && !targets.includes(id) && holder !== attacker && (
        <p class="notice warning small">{t('campaign.outOfReach', { side: sideName(attacker) })}</p>
      )}
    </section>
  );
}
