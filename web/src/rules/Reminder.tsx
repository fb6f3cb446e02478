// Who beats whom, small enough to consult during a game.
import type { JSX } from 'preact';
import type { Rank, Rules } from '../api/types';
import { ladderOf } from '../art/knowledge';
import { useNaming } from '../art/naming';
import { PieceIcon } from '../art/PieceIcon';
import { lookUp, t } from '../text';
import { combatNotes, isArmyGame, tieOf, type ArmyGame } from './combat';
import { powerNotes } from './powers';
import './rules.css';

const PIECE_SIZE = 40;

function Count({ game, rank }: { game: ArmyGame; rank: Rank }): JSX.Element {
  return <span class="muted">{t('rules.count', { count: game.ranks[rank]?.count ?? 0 })}</span>;
}

export function Ranks({ game }: { game: ArmyGame }): JSX.Element {
  const naming = useNaming(game);
  const ladder = ladderOf(game.ranks);
  const specials = [...game.ranks.keys()]
    .map((rank) => ({
      rank,
      notes: [...combatNotes(game, rank, naming), ...powerNotes(game, rank, naming)],
    }))
    .filter(({ notes }) => notes.length > 0);
  return (
    <div class="rules-ranks stack">
      {ladder.length > 0 && (
        <p>
          {t('rules.ladder')} {lookUp(`rules.tie.${tieOf(game)}`)}
        </p>
      )}
      <ol class="rules-ladder">
        {ladder.map((rank) => (
          <li key={rank}>
            <PieceIcon rules={game} side={0} rank={rank} size={PIECE_SIZE} />
            <span>{naming.name(rank)}</span>
            <Count game={game} rank={rank} />
          </li>
        ))}
      </ol>
      <ul class="rules-notes">
        {specials.map(({ rank, notes }) => (
          <li key={rank}>
            <PieceIcon rules={game} side={0} rank={rank} size={PIECE_SIZE} />
            <p>
              <strong>{naming.name(rank)}</strong>{' '}
              {!ladder.includes(rank) && <Count game={game} rank={rank} />}
              <br />
              {notes.join(t('common.space'))}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Reminder({ rules }: { rules: Rules }): JSX.Element | null {
  return isArmyGame(rules) ? <Ranks game={rules} /> : null;
}
