import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { api, send } from '../../api/client';
import { useRequest } from '../../api/useRequest';
import { t } from '../../text';
import { publicAddress, ShareLink } from '../../ui/ShareLink';

/** The link goes in a request's body, since addresses end up in logs. */
async function qrFor(path: string): Promise<string | null> {
  const text = publicAddress(await api.server(), path);
  if (!text) return null;
  const picture = await (await send('/qr.svg', { body: { text } })).text();
  return `data:image/svg+xml,${encodeURIComponent(picture)}`;
}

export function PrivateLink({ path, warning }: { path: string; warning: string }): JSX.Element {
  const { value: picture } = useRequest(useCallback(() => qrFor(path), [path]));
  return (
    <>
      <p class="notice warning">{warning}</p>
      <ShareLink path={path} secret />
      {picture && <img class="qr" src={picture} alt={t('invite.qr')} />}
    </>
  );
}
