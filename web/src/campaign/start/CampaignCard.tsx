import './start.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useRequest } from '../../api/useRequest';
import { OPPONENT_ICONS, OPPONENTS } from '../../newgame/seating';
import { t } from '../../text';
import { Icon } from '../../ui/Icon';
import { MapThumbnail } from '../map/MapView';
import { campaignApi } from '../requests';
import { NewCampaignDialog } from './NewCampaignDialog';
import type { Company } from './NewCampaignDialog';

export function StartButtons(): JSX.Element {
  const [company, setCompany] = useState<Company | null>(null);
  return (
    <>
      <div class="family-play campaign-play" role="group" aria-label={t('campaign.new')}>
        {OPPONENTS.map((opponent) => (
          <button key={opponent} type="button" class="button" onClick={() => setCompany(opponent)}>
            <Icon name={OPPONENT_ICONS[opponent]} />
            {t(`opponent.${opponent}`)}
          </button>
        ))}
        <button type="button" class="button" onClick={() => setCompany('keeper')}>
          <Icon name="print" />
          {t('campaign.realSet')}
        </button>
      </div>
      {company && <NewCampaignDialog company={company} onClose={() => setCompany(null)} />}
    </>
  );
}

/** The campaign's place on the home page. */
export function CampaignCard(): JSX.Element {
  const { value: map } = useRequest(campaignApi.builtInMap);
  return (
    <section class="family card" aria-label={t('campaign.title')}>
      <a class="family-art campaign-art" href="/campaign" tabIndex={-1} aria-hidden="true">
        {map && <MapThumbnail map={map} />}
      </a>
      <div class="family-text">
        <h2>{t('campaign.title')}</h2>
        <p class="muted">{t('campaign.summary')}</p>
      </div>
      <p class="family-links">
        <a href="/campaign">{t('campaign.mapAndRules')}</a>
      </p>
      <StartButtons />
    </section>
  );
}
