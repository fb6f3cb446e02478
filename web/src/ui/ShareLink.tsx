import type { JSX } from 'preact';
import { api } from '../api/client';
import type { ServerInfo } from '../api/types';
import { useRequest } from '../api/useRequest';
import { t } from '../text';
import { CopyField } from './CopyField';

const LOOPBACK_HOST = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** The address by which other devices reach that path; null if they cannot. */
export function publicAddress(server: ServerInfo | undefined, path: string): string | null {
  if (!LOOPBACK_HOST.test(location.hostname)) return location.origin + path;
  return server?.shared ? server.url + path : null;
}

/** A `secret` link gets no QR code, since asking for one would put it in the address of a request. */
export function ShareLink({
  path,
  secret,
}: {
  path: string;
  secret?: boolean;
}): JSX.Element | null {
  const { value: server, error } = useRequest(api.server);
  if (!server && !error) return null;
  const reachable = publicAddress(server, path);
  const link = reachable ?? location.origin + path;
  return (
    <>
      <CopyField label={t('invite.link')} text={link} />
      {!reachable ? (
        <div class="notice warning stack loopback">
          <strong>{t('invite.loopback')}</strong>
          <p>{t('invite.loopbackHelp')}</p>
          <code>{t('invite.loopbackCommand')}</code>
        </div>
      ) : (
        !secret && <img class="qr" src={api.qrUrl(link)} alt={t('invite.qr')} />
      )}
    </>
  );
}
