// The library's list. The open entry shows its bench.
import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { api } from '../api/client';
import type { Rules, Seat, SetupPiece } from '../api/types';
import { useRequest } from '../api/useRequest';
import { explainInput } from '../review/GameField';
import { percent } from '../review/words';
import { t } from '../text';
import { Confirm } from '../ui/Dialog';
import { IconButton } from '../ui/Icon';
import type { Tally } from './api';
import { Bench } from './Bench';
import { tallyText } from './FindingsView';
import type { Entry } from './library';
import { useFindings, useResults } from './results';

interface ShelfProps {
  rules: Rules;
  seat: Seat;
  entries: Entry[];
  open: string | undefined;
  onOpen: (name: string) => void;
}

type RowProps = Omit<ShelfProps, 'entries'> & { entry: Entry; resultsOf: (text: string) => Tally };

function Row({ rules, seat, entry, open, onOpen, resultsOf }: RowProps): JSX.Element {
  const { name } = entry;
  const [doomed, setDoomed] = useState(false);
  // Entries are made afresh whenever the library changes; their pieces mostly stay the same.
  const pieces = JSON.stringify(entry.pieces);
  const checked = useRequest(
    useCallback(
      () => api.checkSetup({ game: rules.name, seat, pieces: JSON.parse(pieces) as SetupPiece[] }),
      [rules, seat, pieces],
    ),
  );
  const text = checked.value?.text;
  const findings = useFindings(rules.name, text);
  const results = resultsOf(text ?? '');
  const played = results.wins + results.draws + results.losses > 0;
  const isOpen = open === name;

  return (
    <li class="card stack">
      <div class="shelf-row">
        <h2>
          <button type="button" aria-expanded={isOpen} onClick={() => onOpen(isOpen ? '' : name)}>
            {name}
            <span class="muted small">
              {played ? t('workshop.yours', { tally: tallyText(results) }) : t('workshop.unplayed')}
            </span>
          </button>
        </h2>
        {findings && (
          <span class="badge">{t('workshop.tested', { score: percent(findings.score) })}</span>
        )}
        <IconButton
          icon="close"
          label={t('setup.deleteNamed', { name })}
          onClick={() => setDoomed(true)}
        />
      </div>
      {checked.error !== undefined && (
        <p class="notice warning small">{explainInput(checked.error)}</p>
      )}
      {isOpen && text !== undefined && <Bench key={text} {...{ rules, seat, entry, text }} />}
      {doomed && (
        <Confirm
          title={t('setup.deleteNamed', { name })}
          text={t('setup.deleteWarning')}
          action={t('setup.delete')}
          onConfirm={entry.remove}
          onClose={() => setDoomed(false)}
        />
      )}
    </li>
  );
}

export function Shelf({ entries, ...props }: ShelfProps): JSX.Element {
  const resultsOf = useResults(props.rules.name);
  if (entries.length === 0) return <p class="card muted">{t('workshop.empty')}</p>;
  return (
    <ul class="stack setup-shelf">
      {entries.map((entry) => (
        <Row key={`${props.seat} ${entry.name}`} {...props} {...{ entry, resultsOf }} />
      ))}
    </ul>
  );
}
