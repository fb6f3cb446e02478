// Where a private link leads. It asks first, since the key replaces any that this browser has.
import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { useRequest } from '../../api/useRequest';
import { redirect, useRoute } from '../../router';
import { t } from '../../text';
import { Loaded, Problem } from '../../ui/Loaded';
import { clubs } from '../api';
import { keepKey, keysOf } from '../keys';
import { Button } from '../parts/fields';

export function KeyPage({ id }: { id: string }): JSX.Element {
  const [token] = useState(() => location.hash.replace(/[^\w-]/g, ''));
  const event = useRoute().query.get('event');
  const request = useRequest(useCallback(() => clubs.view(id, token), [id, token]));
  return (
    <Loaded request={request}>
      {({ name, members, you }) => {
        const member = members.find((each) => each.id === you.member);
        if (!member && !you.organiser) return <Problem title={t('club.key.dead')} />;
        const role = member ? 'member' : 'organiser';
        const present = keysOf(id)[role];

        function accept(): void {
          keepKey(id, role, token);
          const page = member ? '/play' : '';
          redirect(event ? `/e/${encodeURIComponent(event)}${page}` : `/club/${id}`);
        }

        return (
          <section class="join card stack">
            <h1>{name}</h1>
            {present && present !== token && <p class="notice warning">{t('club.key.replaces')}</p>}
            <Button look="primary" onClick={accept}>
              {member ? t('club.key.member', { name: member.name }) : t('club.key.organiser')}
            </Button>
          </section>
        );
      }}
    </Loaded>
  );
}
