// What a trial found: the score, and where the setup tends to fall.
import type { JSX } from 'preact';
import type { Rules } from '../api/types';
import { useNaming } from '../art/naming';
import { botTitle } from '../games/names';
import { percent, rankLabel, rankNamed } from '../review/words';
import { listOf, lookUp, t } from '../text';
import type { Findings, Tally } from './api';

const MOST_NAMED = 3;
const EVEN = 0.5;

export function tallyText({ wins, draws, losses }: Tally): string {
  return t('workshop.tally', { wins, draws, losses });
}

function commonest(counts: Record<string, number>, name: (key: string) => string): string {
  const sorted = Object.entries(counts).sort(([, a], [, b]) => b - a);
  const named = sorted.slice(0, MOST_NAMED);
  return listOf(
    named.map(([key, count]) => t('workshop.times', { what: name(key), count })),
    'and',
  );
}

function Score({ findings }: { findings: Findings }): JSX.Element {
  const { score, low, high, bot } = findings;
  const standing = low > EVEN ? 'above' : high < EVEN ? 'below' : 'unclear';
  return (
    <>
      <p>
        <strong class="score-figure">{percent(score)}</strong>{' '}
        {t('workshop.interval', { low: percent(low), high: percent(high) })}
      </p>
      <div class="score-bar" style={{ '--low': low, '--high': high, '--score': score }} />
      <p class="small">
        {botTitle(bot)}: {tallyText(findings)}. {t(`workshop.standing.${standing}`)}
      </p>
    </>
  );
}

export function FindingsView({
  rules,
  findings,
}: {
  rules: Rules;
  findings: Findings;
}): JSX.Element {
  const naming = useNaming(rules);
  const { games, losses, defeats, takers, entries, pieces } = findings;
  const label = (name: string): string => rankLabel(rules, naming, rankNamed(rules, name));
  const ending = (reason: string): string =>
    lookUp(`workshop.defeat.${rules.engine}.${reason}`) ??
    lookUp(`workshop.defeat.${reason}`) ??
    t('workshop.defeat.other');
  const pieceName = ({ rank, square }: Findings['pieces'][number]): string =>
    square ? t('workshop.pieceOn', { piece: label(rank), square }) : label(rank);
  const costliest = [...pieces].sort((a, b) => b.fell - b.felled - (a.fell - a.felled));
  const best = [...pieces].sort((a, b) => b.felled - a.felled);

  const facts = [
    ['defeats', losses > 0 && commonest(defeats, ending)],
    // A Legends army is dealt at random, so no square is its weak spot.
    ['entries', !rules.legends && commonest(entries, (square) => square)],
    ['takers', commonest(takers, label)],
    ['costliest', listOf(costliest.slice(0, MOST_NAMED).map(pieceName), 'and')],
    ['best', listOf(best.slice(0, MOST_NAMED).map(pieceName), 'and')],
  ] as const;

  return (
    <section class="stack findings" aria-label={t('workshop.findings', { count: games })}>
      <h3>{t('workshop.findings', { count: games })}</h3>
      <Score findings={findings} />
      <dl>
        {facts
          .filter(([, fact]) => fact)
          .map(([name, fact]) => (
            <div key={name}>
              <dt class="muted small">{t(`workshop.fact.${name}`)}</dt>
              <dd>{fact}</dd>
            </div>
          ))}
      </dl>
    </section>
  );
}
