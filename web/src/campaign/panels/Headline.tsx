import type { JSX } from 'preact';
import { t } from '../../text';
import type { Desk } from '../desk';
import { enemyOf, outcomeOf, sideName, sideNames, territoryOf } from '../words';

function headline({ map, live, campaign, you, due }: Desk): string {
  const { phase, battle, attacker, winner, pending } = campaign;
  const side = sideName(attacker);
  if (winner !== null) {
    if (you === undefined) return t('campaign.won', { side: sideName(winner) });
    return winner === you ? t('campaign.youWon') : t('campaign.youLost');
  }
  if (campaign.stalled) return t('campaign.stalled');
  if (phase === 'debrief') {
    if (due.length > 0) return t('campaign.battleOver');
    return t('campaign.waitingToContinue', { side: sideNames(pending) });
  }
  if (battle)
    return t('campaign.attacks', { side, place: territoryOf(map, battle.territory).name });
  if (live.table.seats[attacker]?.kind === 'open') return t('status.waitingToJoin');
  if (due.length === 0) return t('campaign.choosing', { side });
  return you === undefined ? t('campaign.chooseFor', { side }) : t('campaign.choose');
}

/** The line under it: the last news, or how the campaign opened. */
function news({ map, campaign }: Desk): string {
  const { log, attacker, reason, winner } = campaign;
  const last = log[log.length - 1];
  if (winner !== null && reason === 'conceded') {
    return t('campaign.end.conceded', { side: sideName(enemyOf(winner)) });
  }
  if (!last) return t('campaign.toss', { side: sideName(attacker) });
  return t('campaign.lastBattle', { number: last.number, outcome: outcomeOf(map, last) });
}

export function Headline({ desk }: { desk: Desk }): JSX.Element {
  const { campaign, due, you } = desk;
  const triumph = campaign.winner !== null && (you ?? campaign.winner) === campaign.winner;
  const lit = due.length > 0 || triumph;
  return (
    <div class={lit ? 'campaign-headline active' : 'campaign-headline'} role="status">
      <h1>{headline(desk)}</h1>
      <p class="small">{news(desk)}</p>
    </div>
  );
}
