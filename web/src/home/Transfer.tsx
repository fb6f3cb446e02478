// Taking one's seats to another device. They travel in the link's fragment, which a browser never
// sends to a server.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { redirect } from '../router';
import { useStore } from '../storage/store';
import { heldTables, tokenFor } from '../storage/tables';
import type { HeldTable } from '../storage/tables';
import { t } from '../text';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { Problem } from '../ui/Loaded';
import { ShareLink } from '../ui/ShareLink';
import { Tool } from './Tool';

const VERSION = 'v1';
const ENTRY = /^([\w-]+)\.([\w-]{43})$/;

function pathFor(tables: HeldTable[]): string {
  return `/transfer#${[VERSION, ...tables.map(({ id, token }) => `${id}.${token}`)].join('~')}`;
}

/** Null if the link is damaged, or from a newer version. */
function tablesIn(fragment: string): HeldTable[] | null {
  const [version, ...entries] = fragment.slice(1).split('~');
  const tables = entries.flatMap((entry) => {
    const [, id, token] = ENTRY.exec(entry) ?? [];
    return id && token ? [{ id, token }] : [];
  });
  const whole = version === VERSION && tables.length > 0 && tables.length === entries.length;
  return whole ? tables : null;
}

export function TransferOffer(): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const tables = useStore(heldTables);
  if (tables.length === 0) return null;
  return (
    <Tool hint={t('transfer.hint')}>
      <button type="button" class="tool-control" onClick={() => setOpen(true)}>
        <Icon name="link" />
        {t('transfer.title')}
      </button>
      {open && (
        <Dialog title={t('transfer.title')} onClose={() => setOpen(false)}>
          <p>{t('transfer.text')}</p>
          <p class="notice warning">{t('transfer.private')}</p>
          <ShareLink path={pathFor(tables)} secret />
        </Dialog>
      )}
    </Tool>
  );
}

export function TransferPage(): JSX.Element {
  const [tables] = useState(() => tablesIn(location.hash));
  useEffect(() => redirect('/transfer'), []);
  if (!tables) return <Problem title={t('transfer.damaged')} />;

  function accept(): void {
    // No link may replace a token that is here, since that could not be had again.
    const fresh = (tables ?? []).filter(({ id }) => !tokenFor(id));
    heldTables.set([...fresh, ...heldTables.get()]);
    redirect('/');
  }

  return (
    <section class="join card stack">
      <h1>{t('transfer.arrived')}</h1>
      <p class="muted">{t('transfer.count', { count: tables.length })}</p>
      <button type="button" class="button primary" onClick={accept}>
        {t('transfer.accept')}
      </button>
    </section>
  );
}
