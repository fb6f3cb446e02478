// What the arbiter says aloud. Nothing here may depend on a rank that the rules keep hidden.
import type { JSX } from 'preact';
import type { Outcome, Seat } from '../api/types';
import { useNaming, type Naming } from '../art/naming';
import { PieceIcon } from '../art/PieceIcon';
import { t } from '../text';
import { Icon } from '../ui/Icon';
import { enemyOf, losersOf } from './ledger';
import type { ArbiterRules, Ending, Fight, Verdict } from './ledger';
import type { Standing } from './sitting';

const NEWS_PIECE = 64;

function objectiveName(rules: ArbiterRules, naming: Naming): string {
  const rank = rules.ranks.findIndex(({ objective }) => objective);
  return rank < 0 ? '' : naming.name(rank);
}

/** A headline, and what to do on the board. */
export function outcomeWords(naming: Naming, attacker: Seat, outcome: Outcome): [string, string] {
  const [loser, second] = losersOf(attacker, outcome);
  if (loser === undefined) {
    return [
      t(outcome === 'scouted' ? 'arbiter.news.scouted' : 'arbiter.news.repelled'),
      t('arbiter.news.stay'),
    ];
  }
  if (second !== undefined) return [t('arbiter.news.both'), t('arbiter.news.removeBoth')];
  return [
    t('arbiter.news.wins', { side: naming.side(enemyOf(loser)) }),
    t('arbiter.news.remove', { side: naming.side(loser) }),
  ];
}

interface FightProps {
  rules: ArbiterRules;
  number: number;
  fight: Fight;
  verdict: Verdict;
}

function FightNews({ rules, number, fight, verdict }: FightProps): JSX.Element {
  const naming = useNaming(rules);
  const enemy = enemyOf(fight.side);
  const named = rules.army.play.fights_show === 'both';
  const [headline, advice] = outcomeWords(naming, fight.side, verdict.outcome);
  const losers = losersOf(fight.side, verdict.outcome);
  const [attacker, defender] = [naming.name(fight.rank), naming.name(fight.defender)];

  function piece(side: Seat, rank: number | null): JSX.Element {
    return (
      <span class={losers.includes(side) ? 'fighter fallen' : 'fighter'}>
        <PieceIcon rules={rules} side={side} rank={rank} size={NEWS_PIECE} />
        {losers.includes(side) && <Icon name="close" />}
      </span>
    );
  }

  return (
    <>
      <p class="muted">{t('arbiter.news.fight', { number, side: naming.side(fight.side) })}</p>
      <div class="fighters">
        {piece(fight.side, named ? fight.rank : null)}
        <Icon name="swords" />
        {piece(enemy, named || verdict.guarded ? fight.defender : null)}
      </div>
      {named && <p>{t('arbiter.news.ranks', { attacker, defender })}</p>}
      <h2 class="headline">{headline}</h2>
      <p class="advice">{advice}</p>
      {verdict.guarded && (
        <p class="notice warning">
          {t('arbiter.news.guarded', { side: naming.side(enemy), piece: defender })}
        </p>
      )}
      {verdict.shows.map((side) => (
        <p key={side} class="notice warning">
          {t('arbiter.news.shows', {
            side: naming.side(side),
            piece: objectiveName(rules, naming),
          })}
        </p>
      ))}
    </>
  );
}

export function EndNews({ rules, ending }: { rules: ArbiterRules; ending: Ending }): JSX.Element {
  const naming = useNaming(rules);
  const { winner, reason } = ending;
  if (winner === null || reason === 'both-immobile') {
    return (
      <div class="ending">
        <h2 class="headline">{t('arbiter.end.draw')}</h2>
        <p>{t('arbiter.end.both')}</p>
      </div>
    );
  }
  const names = { winner: naming.side(winner), loser: naming.side(enemyOf(winner)) };
  const mayBeDrawn = reason === 'no-movable-piece' && rules.squares.some(({ locks }) => locks);
  return (
    <div class="ending">
      <h2 class="headline">{t('arbiter.end.wins', { side: names.winner })}</h2>
      <p>{t(`arbiter.end.${reason}`, { ...names, piece: objectiveName(rules, naming) })}</p>
      {mayBeDrawn && <p class="small">{t('arbiter.end.locked', names)}</p>}
    </div>
  );
}

export function News({ standing: { ledger, lines } }: { standing: Standing }): JSX.Element {
  const { rules, ending, replying } = ledger;
  const naming = useNaming(rules);
  const live = lines.filter(({ entry }) => !entry.undone);
  const last = live[live.length - 1];
  const number = live.filter(({ verdict }) => verdict).length;
  return (
    <>
      {lines[lines.length - 1]?.entry.undone && <p class="notice">{t('arbiter.desk.undone')}</p>}
      {!last && (
        <>
          <h2 class="headline">{t('arbiter.desk.ready')}</h2>
          <p class="advice">{t('arbiter.desk.readyText')}</p>
          {ledger.hasRuns && <p class="muted">{t('arbiter.desk.runs')}</p>}
        </>
      )}
      {last?.verdict && last.entry.kind === 'fight' && (
        <FightNews rules={rules} number={number} fight={last.entry} verdict={last.verdict} />
      )}
      {last && !last.verdict && !ending && <h2 class="headline">{t('arbiter.news.playOn')}</h2>}
      {ending && <EndNews rules={rules} ending={ending} />}
      {!ending && replying !== null && (
        <p class="advice">{t('arbiter.news.reply', { side: naming.side(replying) })}</p>
      )}
    </>
  );
}
