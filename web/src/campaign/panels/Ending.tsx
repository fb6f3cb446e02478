import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../text';
import type { Desk } from '../desk';
import { CastleMarker, Sign } from '../map/markers';
import { NewCampaignDialog } from '../start/NewCampaignDialog';
import { ofSeat, sideName } from '../words';

/** By seat: the nation whose colour the winner's castle wears. */
const ROOFS = ['gold', 'red'];

export function Ending({ desk }: { desk: Desk }): JSX.Element | null {
  const { winner, reason, sides, log } = desk.campaign;
  const [starting, setStarting] = useState(false);
  if (winner === null) return null;
  const side = sideName(winner);
  const { castles, enemy_castles: taken } = ofSeat(sides, winner);
  const won = log.filter((report) => report.winner === winner).length;
  return (
    <section class="ending stack">
      <Sign shape="castle" size={84}>
        <CastleMarker holder={winner} nation={ROOFS[winner]} />
      </Sign>
      <h2>{t('campaign.end.title', { side })}</h2>
      <p class="muted">
        {reason === 'castles' && t('campaign.end.castles', { side, castles, taken })}{' '}
        {log.length > 0 && t('campaign.end.battles', { side, won, count: log.length })}
      </p>
      <button type="button" class="button primary" onClick={() => setStarting(true)}>
        {t('campaign.new')}
      </button>
      {starting && <NewCampaignDialog onClose={() => setStarting(false)} />}
    </section>
  );
}
