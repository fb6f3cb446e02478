// The one page from which an organiser runs an event.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../text';
import { Icon } from '../../ui/Icon';
import { ShareLink } from '../../ui/ShareLink';
import { Switch } from '../../ui/Switch';
import type { EventView } from '../api';
import { useNeedsArbiter } from '../parts/ArbiterLink';
import { Button, Panel } from '../parts/fields';
import { LivePage, TaskProblem } from '../parts/LivePage';
import { EventHeader, StandingsPanel } from '../parts/Overview';
import { useEvent } from '../useEvent';
import type { EventAddress } from '../useEvent';
import { NextStep } from './NextStep';
import { useOrders } from './orders';
import { Players } from './Players';
import { Round } from './Round';
import { SettingsDialog } from './SettingsDialog';

function Invitation({ view }: { view: EventView }): JSX.Element {
  const { send, task } = useOrders(view);
  const needsArbiter = useNeedsArbiter(view);
  return (
    <Panel title={t('event.scan')}>
      {view.joining && <ShareLink path={`/e/${view.id}`} />}
      <Switch
        label={t('event.desk.joining')}
        on={view.joining}
        onChange={(joining) => send({ type: 'change', joining })}
      />
      {needsArbiter && <p class="muted small">{t('event.desk.arbiter')}</p>}
      <a href={`/e/${view.id}/play`} target="_blank">
        {t('event.desk.playToo')}
      </a>
      <TaskProblem task={task} />
    </Panel>
  );
}

export function Desk({ token, ...address }: EventAddress & { token: string }): JSX.Element {
  const [round, setRound] = useState<number>();
  const [settingsOpen, setSettingsOpen] = useState(false);
  const live = useEvent(address, token, round);
  const latest = live.value?.rounds;
  useEffect(() => setRound(undefined), [latest]);

  return (
    <LivePage live={live}>
      {(view) => (
        <div class="page event">
          <EventHeader view={view}>
            <a class="button" href={`/e/${view.id}/screen`} target="_blank">
              <Icon name="eye" />
              {t('event.desk.projector')}
            </a>
            <Button icon="settings" onClick={() => setSettingsOpen(true)}>
              {t('event.desk.settings')}
            </Button>
          </EventHeader>
          <NextStep view={view} onShowRound={setRound} />
          <div class="event-columns">
            <div class="stack">
              {view.rounds > 0 && <Round view={view} onShowRound={setRound} />}
              <Players view={view} />
            </div>
            <div class="stack">
              {view.rounds > 0 && <StandingsPanel view={view} />}
              {!view.finished && <Invitation view={view} />}
            </div>
          </div>
          {settingsOpen && <SettingsDialog view={view} onClose={() => setSettingsOpen(false)} />}
        </div>
      )}
    </LivePage>
  );
}
