// The whole combat table, folded away until it is asked for.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Outcome, Rank } from '../api/types';
import { useNaming } from '../art/naming';
import { PieceIcon } from '../art/PieceIcon';
import { t } from '../text';
import { attackersOf, outcomeOf, type ArmyGame } from './combat';

const SIGNS: Record<Outcome, string> = {
  win: '+',
  loss: '−',
  both: '=',
  repelled: '·',
  friendly: '·',
  scouted: '?',
};

const PIECE_SIZE = 26;

function Grid({ game }: { game: ArmyGame }): JSX.Element {
  const naming = useNaming(game);
  const defenders = [...game.ranks.keys()];
  const attackers = attackersOf(game);
  const outcomes = new Set(attackers.flatMap((rank) => game.army.combat[rank] ?? []));
  const icon = (rank: Rank, side: number): JSX.Element => (
    <PieceIcon rules={game} side={side} rank={rank} size={PIECE_SIZE} label={naming.name(rank)} />
  );
  const key = [...outcomes].map((outcome) => `${SIGNS[outcome]} ${t(`rules.outcome.${outcome}`)}`);
  return (
    <>
      <p class="muted small">{t('rules.tableKey', { key: key.join(t('common.comma')) })}</p>
      <div class="rules-scroll" tabIndex={0} role="group" aria-label={t('rules.table')}>
        <table class="rules-fights">
          <thead>
            <tr>
              <td />
              {defenders.map((rank) => (
                <th key={rank} scope="col">
                  {icon(rank, 1)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {attackers.map((attacker) => (
              <tr key={attacker}>
                <th scope="row">{icon(attacker, 0)}</th>
                {defenders.map((defender) => {
                  const outcome = outcomeOf(game, attacker, defender);
                  return (
                    <td key={defender} class={outcome} aria-label={t(`rules.outcome.${outcome}`)}>
                      {SIGNS[outcome]}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

export function FightTable({ game }: { game: ArmyGame }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="rules-details" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t('rules.table')}</summary>
      {open && <Grid game={game} />}
    </details>
  );
}
