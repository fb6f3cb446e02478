// What the desk and a player's page both show.
import type { ComponentChildren, JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { api } from '../../api/client';
import { useRequest } from '../../api/useRequest';
import { ChangedOptions } from '../../table/ChangedOptions';
import { listOf, t } from '../../text';
import { Icon } from '../../ui/Icon';
import { useTitle } from '../../ui/useTitle';
import { events } from '../api';
import type { EventView } from '../api';
import { entrantName, stageText, termsText } from '../words';
import { Panel } from './fields';
import { Standings, TieBreaks } from './Standings';

interface Props {
  view: EventView;
}

export function ladderPath({ club, terms }: EventView): string {
  return `/club/${club.id}?game=${encodeURIComponent(terms.game)}`;
}

function HouseRules({ view: { terms } }: Props): JSX.Element | null {
  const choice = JSON.stringify({ game: terms.game, settings: terms.settings });
  const load = useCallback(() => api.rules(JSON.parse(choice) as { game: string }), [choice]);
  const { value: rules } = useRequest(load);
  return rules ? <ChangedOptions rules={rules} /> : null;
}

export function EventHeader(props: Props & { children?: ComponentChildren }): JSX.Element {
  const { view, children } = props;
  useTitle(view.name);
  return (
    <header class="stack">
      <div class="event-head">
        <div>
          <a href={ladderPath(view)}>{view.club.name}</a>
          <h1>{view.name}</h1>
          <p class="muted">
            <span class="badge accent">{stageText(view)}</span> {termsText(view)}
          </p>
        </div>
        {children && <div class="row">{children}</div>}
      </div>
      {Object.keys(view.terms.settings).length > 0 && <HouseRules view={view} />}
    </header>
  );
}

export function winnersText(view: EventView): string {
  const first = view.standings.rows.filter(({ place }) => place === 1);
  const names = first.map(({ entrant }) => entrantName(view, entrant));
  return t('event.winner', { count: names.length, names: listOf(names, 'and') });
}

export function StandingsPanel({ view }: Props): JSX.Element {
  return (
    <Panel title={t(view.finished ? 'event.finalTable' : 'event.standings')}>
      <Standings view={view} />
      <TieBreaks view={view} />
      <div class="row">
        {(['standings', 'games'] as const).map((sheet) => (
          <a key={sheet} class="button" href={events.sheetUrl(view.id, sheet)} download>
            <Icon name="download" />
            {t(`event.export.${sheet}`)}
          </a>
        ))}
      </div>
    </Panel>
  );
}
