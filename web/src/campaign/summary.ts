import type { CampaignSummary } from '../api/campaign';
import type { TableSummary } from '../api/types';
import { t } from '../text';

/** How a campaign stands, for a list of tables. Any other table keeps its `company` as it is. */
export function withProgress(summary: TableSummary, company: string): string {
  if (summary.table.contest !== 'campaign') return company;
  const { campaign, state } = summary as CampaignSummary;
  const [good, evil] = campaign.castles;
  return t('campaign.listed', {
    company: campaign.keeper ? t('campaign.realSet') : company,
    count: state.ply,
    good,
    evil,
  });
}
