import type { JSX } from 'preact';
import type { CampaignMap } from '../api/campaign';
import { t } from '../text';
import { ROSTER_GAME } from './requests';

const TOPICS = ['turns', 'skirmish', 'castle', 'circles', 'bans', 'collections', 'ours'] as const;

export function CampaignRules({ map }: { map: CampaignMap }): JSX.Element {
  const { castles, enemy_castles: taken } = map.victory;
  return (
    <div class="campaign-rules">
      <section>
        <h3>{t('campaign.rules.goal.title')}</h3>
        <p>{t('campaign.rules.goal', { castles, taken })}</p>
        <p>
          <a href={`/rules/${ROSTER_GAME}`}>{t('campaign.rules.battles')}</a>
        </p>
      </section>
      {TOPICS.map((topic) => (
        <section key={topic}>
          <h3>{t(`campaign.rules.${topic}.title`)}</h3>
          <p>{t(`campaign.rules.${topic}`)}</p>
        </section>
      ))}
    </div>
  );
}
