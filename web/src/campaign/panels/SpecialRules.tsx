import type { JSX } from 'preact';
import type { CampaignBattle, SpecialRule } from '../../api/campaign';
import type { Rules } from '../../api/types';
import { cardName, terrainName } from '../../legends/cards/names';
import { lookUp, t } from '../../text';
import { sideName } from '../words';

function wordingOf(roster: Rules, { code, message, params }: SpecialRule): string {
  const { seat, rank, terrain } = params;
  const values = {
    ...params,
    side: typeof seat === 'number' ? sideName(seat) : '',
    piece: typeof rank === 'number' ? cardName(roster, rank) : '',
    terrain: typeof terrain === 'string' ? terrainName(terrain).toLowerCase() : '',
  };
  return lookUp(`campaign.rule.${code}`, values) ?? t('error.plain', { detail: message });
}

export function SpecialRules(props: { roster: Rules; battle: CampaignBattle }): JSX.Element {
  return (
    <ol class="points small">
      {props.battle.special_rules.map((rule, index) => (
        <li key={index}>{wordingOf(props.roster, rule)}</li>
      ))}
    </ol>
  );
}
