import type { JSX } from 'preact';
import type { CampaignMap } from '../../api/campaign';
import { t } from '../../text';
import { SEATS, sideName } from '../words';
import { CastleMarker, CircleMarker, SideSign, Sign, SwordsMarker } from './markers';

/** What the signs mean, and whose work the map is. */
export function MapKey({ map }: { map: CampaignMap }): JSX.Element {
  const circle = map.territories.find((territory) => territory.circle)?.circle;
  return (
    <div class="map-key small muted">
      <ul aria-label={t('campaign.key')}>
        {SEATS.map((seat) => (
          <li key={seat}>
            <SideSign seat={seat} size={20} />
            {t('campaign.heldBy', { side: sideName(seat) })}
          </li>
        ))}
        <li>
          <Sign shape="castle">
            <CastleMarker holder={0} />
          </Sign>
          {t('campaign.key.castle')}
        </li>
        {circle && (
          <li>
            <Sign shape="round" size={20}>
              <CircleMarker terrain={circle} />
            </Sign>
            {t('campaign.key.circle')}
          </li>
        )}
        <li>
          <Sign shape="round" size={20}>
            <SwordsMarker />
          </Sign>
          {t('campaign.key.target')}
        </li>
      </ul>
      <p>
        {map.reconstruction && <span class="badge">{t('campaign.ourMap')}</span>} {map.credit}
      </p>
    </div>
  );
}
