// What the arbiter says aloud. Nothing here may depend on a rank that the rules keep hidden.
import type { JSX } from 'preact';
import type { Outcome, Seat } from '../api/types';
import { useNaming, type Naming } from '../art/naming';
import { PieceIcon } from '../art/PieceIcon';
import { Icon } from '../ui/Icon';
import { enemyOf, losersOf } from './ledger';
import type { ArbiterRules, Ending, Fight, Verdict } from './ledger';
import type { Standing } from './sitting';
import { say } from './text';

const NEWS_PIECE = 64;

function objectiveName(rules: ArbiterRules, naming: Naming): string {
  const rank = rules.ranks.findIndex(({ objective }) => objective);
  return rank < 0 ? '' : naming.name(rank);
}

/** A headline, and what to do on the board. */
export function outcomeWords(naming: Naming, attacker: Seat, outcome: Outcome): [string, string] {
  const [loser, second] = losersOf(attacker, outcome);
  if (loser === undefined) {
    return [say(outcome === 'scouted' ? 'news.scouted' : 'news.repelled'), say('news.stay')];
  }
  if (second !== undefined) return [say('news.both'), say('news.removeBoth')];
  return [
    say('news.wins', { side: naming.side(enemyOf(loser)) }),
    say('news.remove', { side: naming.side(loser) }),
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
      <p class="muted">{say('news.fight', { number, side: naming.side(fight.side) })}</p>
      <div class="fighters">
        {piece(fight.side, named ? fight.rank : null)}
        <Icon name="swords" />
        {piece(enemy, named || verdict.guarded ? fight.defender : null)}
      </div>
      {named && <p>{say('news.ranks', { attacker, defender })}</p>}
      <h2 class="headline">{headline}</h2>
      <p class="advice">{advice}</p>
      {verdict.guarded && (
        <p class="notice warning">
          {say('news.guarded', { side: naming.side(enemy), piece: defender })}
        </p>
      )}
      {verdict.shows.map((side) => (
        <p key={side} class="notice warning">
          {say('news.shows', { side: naming.side(side), piece: objectiveName(rules, naming) })}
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
        <h2 class="headline">{say('end.draw')}</h2>
        <p>{say('end.both')}</p>
      </div>
    );
  }
  const names = { winner: naming.side(winner), loser: naming.side(enemyOf(winner)) };
  const mayBeDrawn = reason === 'no-movable-piece' && rules.squares.some(({ locks }) => locks);
  return (
    <div class="ending">
      <h2 class="headline">{say('end.wins', { side: names.winner })}</h2>
      <p>{say(`end.${reason}`, { ...names, piece: objectiveName(rules, naming) })}</p>
      {mayBeDrawn && <p class="small">{say('end.locked', names)}</p>}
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
      {lines[lines.length - 1]?.entry.undone && <p class="notice">{say('desk.undone')}</p>}
      {!last && (
        <>
          <h2 class="headline">{say('desk.ready')}</h2>
          <p class="advice">{say('desk.readyText')}</p>
          {ledger.hasRuns && <p class="muted">{say('desk.runs')}</p>}
        </>
      )}
      {last?.verdict && last.entry.kind === 'fight' && (
        <FightNews rules={rules} number={number} fight={last.entry} verdict={last.verdict} />
      )}
      {last && !last.verdict && !ending && <h2 class="headline">{say('news.playOn')}</h2>}
      {ending && <EndNews rules={rules} ending={ending} />}
      {!ending && replying !== null && (
        <p class="advice">{say('news.reply', { side: naming.side(replying) })}</p>
      )}
    </>
  );
}
