import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api/client';
import type { Rules, Viewer } from '../api/types';
import { engineOf } from '../engines';
import { t } from '../text';
import { Spoken } from '../ui/Announcer';
import { Confirm, Dialog } from '../ui/Dialog';
import { Icon, IconButton } from '../ui/Icon';
import { ChangedOptions } from './ChangedOptions';
import { TakebackButton } from './company/Takeback';
import { useOpenInvitation } from './Invitation';
import { openSeats, seatName } from './names';
import type { TableSession } from './useSession';

interface Props {
  session: TableSession;
}

export function HelpButtons({ rules }: { rules: Rules }): JSX.Element {
  const [open, setOpen] = useState<'reminder' | 'rules' | null>(null);
  const { Reminder, RulesPage } = engineOf(rules);
  return (
    <>
      <IconButton icon="swords" label={t('help.reminder')} onClick={() => setOpen('reminder')} />
      <IconButton icon="book" label={t('help.rules')} onClick={() => setOpen('rules')} />
      {open && (
        <Dialog title={t(`help.${open}`)} wide={open === 'rules'} onClose={() => setOpen(null)}>
          <ChangedOptions rules={rules} />
          {open === 'rules' ? <RulesPage rules={rules} /> : <Reminder rules={rules} />}
        </Dialog>
      )}
    </>
  );
}

export function InviteButton({ session }: Props): JSX.Element | null {
  const invite = useOpenInvitation();
  if (openSeats(session.live).length === 0) return null;
  return (
    <button type="button" class="button" onClick={invite}>
      <Icon name="link" />
      {t('invite.title')}
    </button>
  );
}

export function Toolbar({ session }: Props): JSX.Element {
  const { rules, eyes, turnBoard } = session;
  const share = useOpenInvitation();
  return (
    <div class="toolbar">
      <HelpButtons rules={rules} />
      <IconButton icon="turn" label={t('action.turn')} onClick={turnBoard} />
      {eyes.usesCover ? (
        <IconButton icon="hidden" label={t('action.hide')} onClick={() => eyes.choose(undefined)} />
      ) : (
        <IconButton icon="link" label={t('invite.watchTitle')} onClick={share} />
      )}
    </div>
  );
}

function PlayActions({ session }: Props): JSX.Element | null {
  const { rules, live, seat, send } = session;
  const { phase, ply, out } = live.view.state;
  const [asking, setAsking] = useState<'resign' | 'draw' | null>(null);
  const [offeredAt, setOfferedAt] = useState<number | null>(null);
  const offerStands = live.table.draw_offers.length > 0;
  if (seat === undefined || out.includes(seat)) return null;

  // Where every seat is on this screen, there is nobody else to ask.
  const draw = live.held.length === rules.seats.length ? 'agree' : 'offer';
  const question = asking === 'draw' ? draw : asking;
  function confirm(): void {
    if (asking === 'resign') send({ type: 'resign' });
    else send({ type: 'offer-draw' }, () => setOfferedAt(ply));
  }

  return (
    <>
      {offeredAt === ply && !offerStands && (
        <p class="notice">
          <Spoken text={t('offer.draw.declined')} />
        </p>
      )}
      <div class="actions">
        <button
          type="button"
          class="button"
          disabled={phase !== 'play' || offerStands}
          onClick={() => setAsking('draw')}
        >
          <Icon name="draw" />
          {t(`action.${draw}`)}
        </button>
        <button type="button" class="button" onClick={() => setAsking('resign')}>
          <Icon name="flag" />
          {t('action.resign')}
        </button>
        <TakebackButton session={session} />
      </div>
      {question && (
        <Confirm
          title={t(`action.${question}.title`, { side: seatName(rules, live, seat) })}
          text={t(`action.${question}.text`)}
          action={t(`action.${question}`)}
          onConfirm={confirm}
          onClose={() => setAsking(null)}
        />
      )}
    </>
  );
}

function Rematch({ session }: Props): JSX.Element | null {
  const { live, seat, send } = session;
  if (live.table.fixture) return null;
  if (live.table.rematch) {
    return (
      <a class="button primary" href={`/t/${live.table.rematch}`}>
        {t('action.toRematch')}
      </a>
    );
  }
  if (seat === undefined || live.table.rematch_offers.length > 0) return null;
  return (
    <button type="button" class="button primary" onClick={() => send({ type: 'offer-rematch' })}>
      <Icon name="again" />
      {t('action.rematch')}
    </button>
  );
}

function ViewerField({ session }: Props): JSX.Element {
  const { rules, live, eyes } = session;
  const viewers: Viewer[] = ['all', ...rules.seats.keys(), 'spectator'];
  return (
    <label class="setting viewer small">
      <span class="muted">{t('review.label')}</span>
      <select
        class="input"
        value={live.viewer}
        onChange={(event) => eyes.choose(viewers[event.currentTarget.selectedIndex])}
      >
        {viewers.map((viewer) => (
          <option key={viewer} value={viewer}>
            {typeof viewer === 'number'
              ? t('review.seat', { side: seatName(rules, live, viewer) })
              : t(`review.${viewer}`)}
          </option>
        ))}
      </select>
    </label>
  );
}

function AfterGameActions({ session }: Props): JSX.Element {
  const { table, view } = session.live;
  return (
    <>
      {view.state.phase === 'over' && (
        <div class="actions">
          <Rematch session={session} />
          <a class="button" href={api.recordUrl(table.id)} download>
            <Icon name="download" />
            {t('action.download')}
          </a>
        </div>
      )}
      <ViewerField session={session} />
    </>
  );
}

/** They go straight under the board, where someone who has just lost is looking. */
export function OnwardLinks({ session: { live, eyes, host } }: Props): JSX.Element | null {
  if (!eyes.reviewing || host) return null;
  const { id, fixture } = live.table;
  return (
    <>
      {fixture && (
        <a class="button primary" href={`/e/${fixture.event}`}>
          {t('action.toClub')}
        </a>
      )}
      <a class={fixture ? 'button' : 'button primary'} href={`/review/${id}`}>
        {t('action.review')}
      </a>
    </>
  );
}

export function Actions({ session }: Props): JSX.Element {
  return session.eyes.reviewing ? (
    <AfterGameActions session={session} />
  ) : (
    <PlayActions session={session} />
  );
}
