// A seat link, /t/ID#seat=TOKEN, carries a seat to another browser. No server is sent what follows
// the "#", so the token reaches no log.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { explain } from '../api/explain';
import type { Seat } from '../api/types';
import { holdTable, tokenFor } from '../storage/tables';
import { t } from '../text';
import { Confirm, Dialog } from '../ui/Dialog';
import { ShareLink } from '../ui/ShareLink';
import { campaignApi } from './requests';
import { sideNames } from './words';

const KEY = 'seat';

function takeTokenFromAddress(): string | null {
  const token = new URLSearchParams(location.hash.slice(1)).get(KEY);
  if (token !== null) history.replaceState(null, '', location.pathname + location.search);
  return token;
}

interface Exchange {
  token: string;
  gained: Seat[];
  lost: Seat[];
}

interface GateProps {
  table: string;
  held: Seat[];
  children: ComponentChildren;
}

/** Takes up a seat link. It never gives up a seat that this browser holds without asking. */
export function SeatLinkGate({ table, held, children }: GateProps): JSX.Element {
  const [problem, setProblem] = useState<string | null>(null);
  const [exchange, setExchange] = useState<Exchange | null>(null);
  const heldNow = useRef(held);
  heldNow.current = held;

  useEffect(() => {
    async function takeUp(token: string): Promise<void> {
      const { held: gained } = await campaignApi.seenWith(table, token);
      const lost = heldNow.current.filter((seat) => !gained.includes(seat));
      setProblem(gained.length === 0 ? t('campaign.seatLink.dead') : null);
      if (gained.length === 0) return;
      if (lost.length > 0) setExchange({ token, gained, lost });
      else holdTable(table, token);
    }
    function check(): void {
      const token = takeTokenFromAddress();
      if (token) takeUp(token).catch((error: unknown) => setProblem(explain(error)));
    }
    check();
    addEventListener('hashchange', check);
    return () => removeEventListener('hashchange', check);
  }, [table]);

  return (
    <>
      {problem && (
        <p class="notice danger site-notice" role="alert">
          {problem}
        </p>
      )}
      {children}
      {exchange && (
        <Confirm
          title={t('campaign.seatLink.switchTitle', { side: sideNames(exchange.gained) })}
          text={t('campaign.seatLink.switchText', { side: sideNames(exchange.lost) })}
          action={t('campaign.seatLink.switch')}
          onConfirm={() => holdTable(table, exchange.token)}
          onClose={() => setExchange(null)}
        />
      )}
    </>
  );
}

export function SeatLinkDialog(props: { table: string; onClose: () => void }): JSX.Element {
  const { table, onClose } = props;
  const fragment = new URLSearchParams({ [KEY]: tokenFor(table) ?? '' });
  return (
    <Dialog title={t('campaign.seatLink')} onClose={onClose}>
      <p>{t('campaign.seatLink.text')}</p>
      <ShareLink path={`/t/${table}#${fragment.toString()}`} secret />
    </Dialog>
  );
}
