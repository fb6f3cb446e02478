import type { JSX } from 'preact';
import { useRequest } from '../../api/useRequest';
import { Loaded } from '../../shell/Loaded';
import { useTitle } from '../../shell/useTitle';
import { t } from '../../text';
import { CampaignRules } from '../CampaignRules';
import { MapKey } from '../map/MapKey';
import { MapView } from '../map/MapView';
import { campaignApi } from '../requests';
import { StartButtons } from './CampaignCard';

/** The campaign before any is started: its map and its rules. */
export function CampaignPage(): JSX.Element {
  useTitle(t('campaign.title'));
  return (
    <Loaded request={useRequest(campaignApi.builtInMap)}>
      {(map) => (
        <div class="page reading">
          <header class="home-title">
            <h1>{map.title}</h1>
            <p class="muted">{t('campaign.summary')}</p>
          </header>
          <StartButtons />
          <div class="campaign-preview stack">
            <MapView map={map} />
            <MapKey map={map} />
          </div>
          <section class="card stack">
            <h2>{t('campaign.rules')}</h2>
            <CampaignRules map={map} />
          </section>
        </div>
      )}
    </Loaded>
  );
}
