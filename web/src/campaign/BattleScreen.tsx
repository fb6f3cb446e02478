// A campaign's battle, on the same table as any other game.
import type { JSX } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import type { CampaignBattle, CampaignSnapshot } from '../api/campaign';
import type { Rules, Snapshot, Viewer } from '../api/types';
import { engineOf } from '../engines';
import { Cover } from '../table/Cover';
import { useEyes } from '../table/useEyes';
import type { Eyes } from '../table/useEyes';
import { useSession } from '../table/useSession';
import type { TableSession } from '../table/useSession';
import { t } from '../text';
import { Confirm } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { HandedOver, HandOverButton } from './Delegation';
import { botFights } from './desk';
import type { Desk } from './desk';
import { ContinueButton, OrderProblem } from './panels/controls';
import { outcomeOf, sideName, territoryOf } from './words';

interface Props {
  desk: Desk;
  battle: CampaignBattle;
  rules: Rules;
}

function Notice({ desk, battle }: Props): JSX.Element {
  const { map, campaign, live } = desk;
  const report = campaign.log[battle.number - 1];
  if (report && live.view.state.phase === 'over') {
    return (
      <div class="notice stack battle-outcome">
        <strong>{outcomeOf(map, report)}</strong>
        <ContinueButton desk={desk} label={t('campaign.toMap')} />
        <OrderProblem desk={desk} />
      </div>
    );
  }
  const place = territoryOf(map, battle.territory).name;
  return (
    <>
      <div class="battle-heading">
        <p class="small">
          <strong>{t('campaign.battleNumber', { number: battle.number })}</strong>{' '}
          {t('campaign.attacks', { side: sideName(battle.attacker), place })}
        </p>
        <button type="button" class="button quiet" onClick={() => desk.show({ name: 'map' })}>
          <Icon name="map" />
          {t('campaign.map')}
        </button>
      </div>
      <HandedOver desk={desk} />
      <OrderProblem desk={desk} />
    </>
  );
}

function BattleActions({
  desk,
  session,
}: {
  desk: Desk;
  session: TableSession;
}): JSX.Element | null {
  const [resigning, setResigning] = useState(false);
  const { seat, live, send } = session;
  if (seat === undefined || live.view.state.phase === 'over') return null;
  return (
    <div class="actions">
      <HandOverButton desk={desk} seat={seat} />
      <button type="button" class="button" onClick={() => setResigning(true)}>
        <Icon name="flag" />
        {t('campaign.resign')}
      </button>
      {resigning && (
        <Confirm
          title={t('campaign.resign.title', { side: sideName(seat) })}
          text={t('campaign.resign.text')}
          action={t('campaign.resign')}
          onConfirm={() => send({ type: 'resign' })}
          onClose={() => setResigning(false)}
        />
      )}
    </div>
  );
}

function Table({ eyes, ...props }: Props & { eyes: Eyes }): JSX.Element {
  const { desk, rules } = props;
  const { live, connection } = desk;
  const handedOver = typeof live.viewer === 'number' && botFights(live, live.viewer);
  const session = useSession(rules, handedOver ? asOnlooker(live) : live, eyes, connection);
  const { Play } = engineOf(rules);
  const host = {
    notice: <Notice {...props} />,
    actions: <BattleActions desk={desk} session={session} />,
  };
  return <Play session={{ ...session, host }} />;
}

/** What a bot is deciding calls for nobody's eyes, and so for no cover. */
function withoutBots(live: CampaignSnapshot): Snapshot {
  const { state } = live.view;
  const pending = state.pending.filter((seat) => !botFights(live, seat));
  return { ...live, view: { ...live.view, state: { ...state, pending } } };
}

/** A side that is handed over is asked nothing, so that the page does not answer over its bot. */
function asOnlooker(live: Snapshot): Snapshot {
  const legends = live.view.legends && { ...live.view.legends, prompt: null };
  return { ...live, choices: [], view: { ...live.view, legends } };
}

export function BattleScreen({ settled, ...props }: Props & { settled: boolean }): JSX.Element {
  const { desk, rules } = props;
  const { lookAs } = desk.connection;
  // Nobody may look as "all" while the campaign goes on, and a finished battle hides no rank.
  const look = useCallback(
    (viewer: Viewer | undefined) => lookAs(viewer === 'all' ? undefined : viewer),
    [lookAs],
  );
  useEffect(() => () => lookAs(undefined), [lookAs]);
  const eyes = useEyes(rules, { snapshot: withoutBots(desk.live), settled }, look);
  if (eyes.covered) return <Cover rules={rules} live={desk.live} eyes={eyes} />;
  return <Table {...props} eyes={eyes} />;
}
