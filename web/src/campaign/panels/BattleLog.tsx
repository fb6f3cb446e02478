import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../../api/client';
import { useTask } from '../../api/useRequest';
import { navigate } from '../../router';
import { holdTable } from '../../storage/tables';
import { t } from '../../text';
import { IconButton } from '../../ui/Icon';
import type { Desk } from '../desk';
import { SideSign } from '../map/markers';
import { campaignApi } from '../requests';
import { mannerOf, outcomeOf } from '../words';
import { ProblemNotice } from './controls';

const SHOWN_AT_FIRST = 4;

async function replay(id: string, number: number): Promise<void> {
  const { text } = await campaignApi.battleRecord(id, number);
  const { table, token } = await api.openReplay(new Blob([text]));
  holdTable(table, token);
  navigate(`/t/${table}`);
}

export function BattleLog({ desk }: { desk: Desk }): JSX.Element | null {
  const { map, live, campaign } = desk;
  const [showAll, setShowAll] = useState(false);
  const task = useTask();
  if (campaign.log.length === 0) return null;
  const shown = campaign.log.slice(showAll ? 0 : -SHOWN_AT_FIRST).reverse();
  return (
    <section class="battle-log" aria-label={t('campaign.log')}>
      <h2 class="field-label">{t('campaign.log')}</h2>
      <ol>
        {shown.map((report) => (
          <li key={report.number}>
            <span class="battle-log-number muted small">{report.number}</span>
            <SideSign seat={report.winner} size={20} />
            <span class="battle-log-text">
              {outcomeOf(map, report)}
              <span class="muted small">{mannerOf(report)}</span>
            </span>
            {report.turns > 0 && (
              <IconButton
                icon="eye"
                label={t('campaign.replay', { number: report.number })}
                disabled={task.busy}
                onClick={() => task.run(() => replay(live.table.id, report.number))}
              />
            )}
          </li>
        ))}
      </ol>
      <ProblemNotice text={task.problem} />
      {shown.length < campaign.log.length && (
        <button type="button" class="button quiet" onClick={() => setShowAll(true)}>
          {t('home.showAll', { count: campaign.log.length })}
        </button>
      )}
    </section>
  );
}
