import './company.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { askToReferee, giveRuling } from '../../api/referee';
import type { Referee, Ruling } from '../../api/referee';
import { useTask } from '../../api/useRequest';
import { redirect, useRoute } from '../../router';
import { holdTable, tokenFor } from '../../storage/tables';
import { t } from '../../text';
import { Spoken } from '../../ui/Announcer';
import { Confirm, Dialog } from '../../ui/Dialog';
import { seatName } from '../names';
import type { TableSession } from '../useSession';
import { nickname, NicknameField } from './Nickname';

interface Props {
  session: TableSession;
}

/** What the referee's link opens. It holds no secret: the token is made for whoever asks. */
function Application({ table }: { table: string }): JSX.Element {
  const task = useTask();
  const close = (): void => redirect(`/t/${table}`);

  async function ask(): Promise<void> {
    const { token } = await askToReferee(table, { name: nickname.get() });
    holdTable(table, token);
    close();
  }

  return (
    <Dialog title={t('referee.apply')} onClose={close}>
      <p>{t('referee.applyText')}</p>
      <NicknameField />
      {task.problem && (
        <p class="notice danger" role="alert">
          {task.problem}
        </p>
      )}
      <button
        type="button"
        class="button primary"
        disabled={task.busy}
        onClick={() => task.run(ask)}
      >
        {t('referee.ask')}
      </button>
    </Dialog>
  );
}

function Consent({ session, referee }: Props & { referee: Referee }): JSX.Element {
  const { seat, send } = session;
  const { request, consents } = referee;
  const name = referee.name ?? t('referee.nameless');
  if (seat === undefined) return <p class="notice small">{t('referee.waiting', { name })}</p>;
  const agreed = consents.includes(seat);
  const accept = (): void => send({ type: 'accept-referee', request });
  const decline = (): void => send({ type: 'decline-referee', request });
  return (
    <div class="leaver notice warning">
      <p>
        <Spoken text={t(agreed ? 'referee.waiting' : 'referee.asks', { name })} />
      </p>
      <div class="actions">
        {!agreed && (
          <button type="button" class="button" onClick={accept}>
            {t('offer.accept')}
          </button>
        )}
        <button type="button" class="button" onClick={decline}>
          {t('offer.decline')}
        </button>
      </div>
    </div>
  );
}

interface Verdict {
  label: string;
  ruling: Ruling;
}

function verdictsOf({ rules, live }: TableSession): Verdict[] {
  const playing = [...rules.seats.keys()].filter((seat) => !live.view.state.out.includes(seat));
  const forfeits = playing.map((target): Verdict => {
    const label = t('referee.forfeit', { side: seatName(rules, live, target) });
    return { label, ruling: { type: 'forfeit', target } };
  });
  return [...forfeits, { label: t('end.draw'), ruling: { type: 'draw' } }];
}

function Rulings({ session, paused }: Props & { paused: boolean }): JSX.Element {
  const task = useTask();
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const { id } = session.live.table;
  const rule = (ruling: Ruling): void => task.run(() => giveRuling(id, ruling, tokenFor(id)));
  const toggle = paused ? 'resume' : 'pause';
  return (
    <div class="leaver notice">
      <p>{task.problem ?? t('referee.you')}</p>
      <button type="button" class="button primary" onClick={() => rule({ type: toggle })}>
        {t(`referee.${toggle}`)}
      </button>
      <div class="actions">
        {verdictsOf(session).map((each) => (
          <button key={each.label} type="button" class="button" onClick={() => setVerdict(each)}>
            {each.label}
          </button>
        ))}
      </div>
      {verdict && (
        <Confirm
          title={verdict.label}
          text={t('referee.final')}
          action={t('referee.confirm')}
          onConfirm={() => rule(verdict.ruling)}
          onClose={() => setVerdict(null)}
        />
      )}
    </div>
  );
}

export function RefereePanel({ session }: Props): JSX.Element | null {
  const applies = useRoute().query.has('referee');
  const { table, view, held, refereeing } = session.live;
  const { referee } = table;
  if (view.state.phase === 'over') return null;
  if (!referee) return applies && held.length === 0 ? <Application table={table.id} /> : null;
  if (!referee.appointed) return <Consent session={session} referee={referee} />;
  if (refereeing) return <Rulings session={session} paused={referee.paused} />;
  const name = referee.name ?? t('referee.nameless');
  return (
    <p class={referee.paused ? 'notice warning' : 'muted small'}>
      <Spoken text={referee.paused ? t('referee.hasPaused') : t('referee.present', { name })} />
    </p>
  );
}
