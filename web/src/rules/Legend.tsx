// What the marks on pieces mean.
import type { JSX } from 'preact';
import { ladderOf } from '../art/knowledge';
import { useNaming } from '../art/naming';
import { PieceIcon, type PieceIconProps } from '../art/PieceIcon';
import { t } from '../text';
import type { ArmyGame } from './combat';

const PIECE_SIZE = 40;

export function Legend({ game }: { game: ArmyGame }): JSX.Element {
  const naming = useNaming(game);
  const ladder = ladderOf(game.ranks);
  const rank = ladder[Math.floor(ladder.length / 2)] ?? 0;
  const name = naming.name(rank);
  const marks: [Partial<PieceIconProps>, string][] = [
    [{ moved: true }, t('legend.moved')],
    [{ hint: { kind: 'at-least', rank } }, t('legend.atLeast', { rank: name })],
    [{ guess: rank }, t('legend.guess')],
    [{ side: 0, rank, exposed: true }, t('legend.exposed')],
  ];
  return (
    <ul class="rules-notes">
      {marks.map(([look, text]) => (
        <li key={text}>
          <PieceIcon rules={game} side={1} rank={null} size={PIECE_SIZE} {...look} />
          <p>{text}</p>
        </li>
      ))}
    </ul>
  );
}
