// Every rank that was entered, once the game is over.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Rank, Seat } from '../api/types';
import { useNaming } from '../art/naming';
import { PieceIcon } from '../art/PieceIcon';
import { t } from '../text';
import { Confirm } from '../ui/Dialog';
import { enemyOf, SIDES, type ArbiterRules, type Ledger } from './ledger';
import { EndNews, outcomeWords } from './News';
import { Action } from './Screen';
import type { LogLine, Standing } from './sitting';

const LOG_PIECE = 26;

interface PieceProps {
  rules: ArbiterRules;
  side: Seat;
  rank: Rank;
  text: string;
}

function Piece({ rules, side, rank, text }: PieceProps): JSX.Element {
  return (
    <span class="log-piece">
      <PieceIcon rules={rules} side={side} rank={rank} size={LOG_PIECE} />
      {text}
    </span>
  );
}

function Line({ rules, line }: { rules: ArbiterRules; line: LogLine }): JSX.Element {
  const { entry, verdict, doubts } = line;
  const naming = useNaming(rules);
  const names = (side: Seat, rank: Rank): { side: string; piece: string } => ({
    side: naming.side(side),
    piece: naming.name(rank),
  });
  const piece = (side: Seat, rank: Rank): JSX.Element => (
    <Piece rules={rules} side={side} rank={rank} text={t('arbiter.log.piece', names(side, rank))} />
  );
  return (
    <li class={entry.undone ? 'undone' : undefined}>
      <p class="log-deed">
        {entry.kind === 'move' ? (
          t('arbiter.log.move', { side: naming.side(entry.side) })
        ) : (
          <>
            {piece(entry.side, entry.rank)}{' '}
            <span class="muted">
              {t(entry.kind === 'fight' ? 'arbiter.log.attacks' : 'arbiter.log.arrives')}
            </span>{' '}
            {entry.kind === 'fight' && piece(enemyOf(entry.side), entry.defender)}
          </>
        )}
      </p>
      <p class="row small">
        {verdict && <strong>{outcomeWords(naming, entry.side, verdict.outcome)[0]}</strong>}
        {entry.undone && <span class="badge">{t('arbiter.log.undone')}</span>}
        {doubts.map(({ side, rank, doubt }) => (
          <span key={side} class="wrong">
            {t(`arbiter.log.${doubt}`, names(side, rank))}
          </span>
        ))}
      </p>
    </li>
  );
}

function Survivors({ ledger, side }: { ledger: Ledger; side: Seat }): JSX.Element {
  const { rules } = ledger;
  const naming = useNaming(rules);
  const ranks = [...rules.ranks.keys()].filter((rank) => ledger.left(side, rank) > 0);
  return (
    <div>
      <h3>{naming.side(side)}</h3>
      <ul class="survivors small">
        {ranks.map((rank) => {
          const values = { count: ledger.left(side, rank), piece: naming.name(rank) };
          return <li key={rank}>{t('arbiter.log.copies', values)}</li>;
        })}
      </ul>
    </div>
  );
}

export function Log(props: { standing: Standing; onNewGame: () => void }): JSX.Element {
  const { ledger, lines } = props.standing;
  const { rules, ending } = ledger;
  const [asking, setAsking] = useState(false);
  return (
    <div class="sections">
      {ending ? (
        <EndNews rules={rules} ending={ending} />
      ) : (
        <h2 class="ending headline">{t('arbiter.end.over')}</h2>
      )}
      <section class="card stack">
        <h2>{t('arbiter.log.title')}</h2>
        <ol class="log">
          {lines.map((line, index) => (
            <Line key={index} rules={rules} line={line} />
          ))}
        </ol>
      </section>
      <section class="card stack">
        <h2>{t('arbiter.log.left')}</h2>
        <p class="muted">{t('arbiter.log.leftText')}</p>
        <div class="pair">
          {SIDES.map((side) => (
            <Survivors key={side} ledger={ledger} side={side} />
          ))}
        </div>
      </section>
      <Action look="primary" onClick={() => setAsking(true)}>
        {t('arbiter.log.again')}
      </Action>
      {asking && (
        <Confirm
          title={t('arbiter.log.again')}
          text={t('arbiter.log.againText')}
          action={t('arbiter.log.again')}
          onConfirm={props.onNewGame}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
