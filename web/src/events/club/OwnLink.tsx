// The links that carry this browser's keys to another.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { heldTables } from '../../storage/tables';
import { t } from '../../text';
import { Dialog } from '../../ui/Dialog';
import { keepKey, keysOf, privatePath } from '../keys';
import type { Role } from '../keys';
import { Button } from '../parts/fields';
import { PrivateLink } from '../parts/PrivateLink';

interface Props {
  club: string;
  event?: string;
}

function LinkButton({ club, event, holder }: Props & { holder: Role }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const token = keysOf(club)[holder];
  if (!token) return null;

  function forget(): void {
    heldTables.set(heldTables.get().filter((table) => table.token !== token));
    keepKey(club, holder, undefined);
  }

  return (
    <>
      <Button icon="link" onClick={() => setOpen(true)}>
        {t(`club.link.${holder}`)}
      </Button>
      {open && (
        <Dialog title={t(`club.link.${holder}`)} onClose={() => setOpen(false)}>
          <PrivateLink
            path={privatePath(club, token, event)}
            warning={t(`club.link.${holder}Text`)}
          />
          <p class="muted small">{t('club.link.forgetHint')}</p>
          <Button look="danger" onClick={forget}>
            {t('club.link.forget')}
          </Button>
        </Dialog>
      )}
    </>
  );
}

export const OwnLink = (props: Props): JSX.Element => <LinkButton {...props} holder="member" />;

export const OrganiserLink = (props: Props): JSX.Element => (
  <LinkButton {...props} holder="organiser" />
);
