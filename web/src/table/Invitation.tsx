import { createContext } from 'preact';
import type { ComponentChildren, JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { Command, Rules, Seat, Snapshot } from '../api/types';
import { useTask } from '../api/useRequest';
import { botOfLevel, lastLevel } from '../storage/level';
import { t } from '../text';
import { Dialog } from '../ui/Dialog';
import { ShareLink } from '../ui/ShareLink';
import { openSeats, seatName } from './names';

interface Props {
  rules: Rules;
  live: Snapshot;
  send: (command: Command) => Promise<void>;
}

function BotOffers({ rules, live, send }: Props): JSX.Element | null {
  const task = useTask();
  const [seat] = live.held;
  if (seat === undefined) return null;

  const seatBot = (target: Seat): Promise<void> =>
    send({ type: 'seat-bot', seat, target, bot: botOfLevel(lastLevel.get()) });

  return (
    <>
      {openSeats(live).map((target) => (
        <div key={target} class="setting">
          <span class="muted">{t('invite.seatOpen', { side: seatName(rules, live, target) })}</span>
          <button type="button" class="button" onClick={() => task.run(() => seatBot(target))}>
            {t('invite.seatBot')}
          </button>
        </div>
      ))}
      {task.problem && <p class="notice danger">{task.problem}</p>}
    </>
  );
}

function RefereeLink({ live: { table, view } }: { live: Snapshot }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  if (table.contest !== 'game' || table.replay || table.referee) return null;
  if (view.state.phase === 'over') return null;
  return (
    <details class="referee-link" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t('referee.link')}</summary>
      {open && (
        <div class="stack">
          <p>{t('referee.linkText')}</p>
          <ShareLink path={`/t/${table.id}?referee`} />
        </div>
      )}
    </details>
  );
}

const OpenInvitation = createContext<() => void>(() => undefined);

export function useOpenInvitation(): () => void {
  return useContext(OpenInvitation);
}

/** The invitation is open for a player who arrives to empty seats, until they are all taken. */
export function InvitationProvider(props: Props & { children: ComponentChildren }): JSX.Element {
  const { live, children } = props;
  const invites = openSeats(live).length > 0;
  const [open, setOpen] = useState(invites && live.held.length > 0);
  useEffect(() => {
    if (!invites) setOpen(false);
  }, [invites]);

  return (
    <OpenInvitation.Provider value={() => setOpen(true)}>
      {children}
      {open && (
        <Dialog
          title={invites ? t('invite.title') : t('invite.watchTitle')}
          onClose={() => setOpen(false)}
        >
          <p>{invites ? t('invite.text') : t('invite.watchText')}</p>
          <ShareLink path={`/t/${live.table.id}`} />
          <BotOffers {...props} />
          {!invites && <RefereeLink live={live} />}
          {invites && live.view.state.phase === 'setup' && (
            <button type="button" class="button" onClick={() => setOpen(false)}>
              {t('invite.arrange')}
            </button>
          )}
        </Dialog>
      )}
    </OpenInvitation.Provider>
  );
}
