// The steps from "there is a fight" or "a piece has arrived" to a whole entry.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Rank, Seat } from '../api/types';
import { t } from '../text';
import { CodeForm } from './CodeForm';
import type { CodedPiece, CodeSet } from './codes';
import { enemyOf } from './ledger';
import { Action, Screen } from './Screen';
import { SecretPick } from './Secret';
import type { Entry, Standing } from './sitting';

export interface Topic {
  kind: 'fight' | 'arrival';
  /** Who moved. With stickers the code tells. */
  side?: Seat;
}

interface Props extends Topic {
  standing: Standing;
  set: CodeSet | null;
  onDone: (entry: Entry) => void;
  onCancel: () => void;
}

function Picks({ standing, kind, side = 0, onDone, onCancel }: Props): JSX.Element {
  const [rank, setRank] = useState<Rank | null>(null);
  const shared = { ledger: standing.ledger, onCancel };
  if (kind === 'arrival') {
    const arrive = (picked: Rank): void => onDone({ kind, side, rank: picked });
    return <SecretPick {...shared} side={side} part="arrival" onPick={arrive} />;
  }
  if (rank === null) return <SecretPick {...shared} side={side} part="attacker" onPick={setRank} />;
  const defend = (defender: Rank): void => onDone({ kind, side, rank, defender });
  return (
    <SecretPick key="second" {...shared} side={enemyOf(side)} part="defender" onPick={defend} />
  );
}

function codedEntry({ code, side, rank }: CodedPiece, defender?: CodedPiece): Entry {
  if (!defender) return { kind: 'arrival', side, rank, codes: [code] };
  return { kind: 'fight', side, rank, defender: defender.rank, codes: [code, defender.code] };
}

function Question({ entry, onDone, onCancel }: Props & { entry: Entry }): JSX.Element {
  const fact = entry.kind === 'fight' ? 'atArrival' : 'beside';
  const actions = (
    <>
      <div class="pair">
        <Action onClick={() => onDone({ ...entry, [fact]: true })}>{t('arbiter.ask.yes')}</Action>
        <Action onClick={() => onDone(entry)}>{t('arbiter.ask.no')}</Action>
      </div>
      <Action look="quiet" onClick={onCancel}>
        {t('common.cancel')}
      </Action>
    </>
  );
  return (
    <Screen label={t(`arbiter.ask.${fact}`)} actions={actions}>
      <h2 class="headline">{t(`arbiter.ask.${fact}`)}</h2>
      {fact === 'beside' && <p class="muted">{t('arbiter.ask.besideText')}</p>}
    </Screen>
  );
}

export function Reporting(props: Props): JSX.Element {
  const { standing, set, kind } = props;
  const [entry, setEntry] = useState<Entry | null>(null);
  if (entry) return <Question {...props} entry={entry} />;

  // The question is about the board, and is asked whatever the pieces are.
  const asks = kind === 'fight' ? standing.ledger.asksAtArrival : standing.ledger.asksBeside;
  const next = asks ? setEntry : props.onDone;
  if (!set) return <Picks {...props} onDone={next} />;
  return <CodeForm {...props} set={set} onDone={(...pieces) => next(codedEntry(...pieces))} />;
}
