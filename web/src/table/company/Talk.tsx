import './company.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Remark } from '../../api/company';
import type { Seat } from '../../api/types';
import { createStore, useStore } from '../../storage/store';
import { t } from '../../text';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { Switch } from '../../ui/Switch';
import { seatName } from '../names';
import type { TableSession } from '../useSession';
import { otherPeople, useCompany } from './company';
import { NicknameField } from './Nickname';

const MOST_LETTERS = 200;
const KEYS = 2 ** 31;
const MOST_MUTES = 200;

/** Each is "TABLE/SEAT", the newest first. Nobody else is told. */
const mutes = createStore<string[]>({
  name: 'mutes',
  version: 1,
  revive: (stored) =>
    Array.isArray(stored) ? stored.filter((each) => typeof each === 'string') : [],
});

interface Props {
  session: TableSession;
}

function muteKey({ live }: TableSession, seat: Seat): string {
  return `${live.table.id}/${seat}`;
}

/** With the colour too, so that no nickname can pass for another player. */
function speakerName({ rules, live }: TableSession, seat: Seat): string {
  const side = seatName(rules, live, seat);
  const name = live.table.seats[seat]?.name;
  return name ? t('talk.speaker', { name, side }) : side;
}

function Line({ session, remark }: Props & { remark: Remark }): JSX.Element {
  return (
    <>
      <bdi class="talk-speaker">{speakerName(session, remark.seat)}</bdi> <bdi>{remark.text}</bdi>
    </>
  );
}

function Composer({ session }: Props): JSX.Element {
  const [text, setText] = useState('');
  const key = useRef(0);

  function edit(next: string): void {
    key.current = Math.floor(Math.random() * KEYS);
    setText(next);
  }

  function submit(event: Event): void {
    event.preventDefault();
    const clear = (): void => setText((typed) => (typed === text ? '' : typed));
    if (text.trim()) session.send({ type: 'say', text, key: key.current }, clear);
  }

  return (
    <form class="talk-composer" onSubmit={submit}>
      <input
        class="input"
        aria-label={t('talk.message')}
        placeholder={t('talk.message')}
        maxLength={MOST_LETTERS}
        autocomplete="off"
        value={text}
        onInput={(event) => edit(event.currentTarget.value)}
      />
      <button type="submit" class="button primary">
        {t('talk.send')}
      </button>
    </form>
  );
}

function Mute({ session, seat }: Props & { seat: Seat }): JSX.Element {
  const muted = useStore(mutes);
  const key = muteKey(session, seat);
  const others = muted.filter((each) => each !== key);
  return (
    <Switch
      label={t('talk.mute', { name: speakerName(session, seat) })}
      on={muted.includes(key)}
      onChange={(on) => mutes.set(on ? [key, ...others].slice(0, MOST_MUTES) : others)}
    />
  );
}

function Conversation({ session, remarks }: Props & { remarks: Remark[] }): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The dialog is not yet open when this first runs.
    requestAnimationFrame(() => log.current?.scrollTo(0, log.current.scrollHeight));
  }, [remarks.length]);
  const speaks = session.seat !== undefined;
  return (
    <>
      <div ref={log} class="talk-log" role="log" aria-label={t('talk.title')} tabIndex={0}>
        <p class="muted small">{t('talk.public')}</p>
        {remarks.map((remark) => (
          <p key={remark.number}>
            <Line session={session} remark={remark} />
          </p>
        ))}
      </div>
      {speaks && <Composer session={session} />}
      {session.refusal && (
        <p class="notice danger" role="alert">
          {session.refusal}
        </p>
      )}
      {speaks && !session.live.table.fixture && (
        <NicknameField onDone={(name) => session.send({ type: 'rename', name })} />
      )}
      {otherPeople(session.live).map((seat) => (
        <Mute key={seat} session={session} seat={seat} />
      ))}
    </>
  );
}

/** One line that shows the latest remark, and opens the whole conversation. */
export function TableTalk({ session }: Props): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const muted = useStore(mutes);
  const remarks = useCompany().remarks.filter(
    ({ seat }) => !muted.includes(muteKey(session, seat)),
  );
  const last = remarks[remarks.length - 1];
  if (otherPeople(session.live).length === 0 || session.live.table.fixture?.chat === false)
    return null;
  return (
    <>
      <button type="button" class="talk-line" title={t('talk.title')} onClick={() => setOpen(true)}>
        <Icon name="talk" />
        <span aria-live="polite">
          {last ? <Line session={session} remark={last} /> : t('talk.title')}
        </span>
      </button>
      {open && (
        <Dialog title={t('talk.title')} onClose={() => setOpen(false)}>
          <Conversation session={session} remarks={remarks} />
        </Dialog>
      )}
    </>
  );
}
