import type { JSX } from 'preact';
import type { CampaignMap } from '../../api/campaign';
import { useRequest } from '../../api/useRequest';
import { t } from '../../text';
import { Loaded } from '../../ui/Loaded';
import { useTitle } from '../../ui/useTitle';
import { CampaignRules } from '../CampaignRules';
import { MapKey } from '../map/MapKey';
import { MapView } from '../map/MapView';
import { campaignApi } from '../requests';
import { useWordedMap } from '../words';
import { StartButtons } from './CampaignCard';

function Introduction(props: { map: CampaignMap }): JSX.Element {
  const map = useWordedMap(props.map);
  return (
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
  );
}

/** The campaign before any is started: its map and its rules. */
export function CampaignPage(): JSX.Element {
  useTitle(t('campaign.title'));
  return (
    <Loaded request={useRequest(campaignApi.builtInMap)}>
      {(map) => <Introduction map={map} />}
    </Loaded>
  );
}
