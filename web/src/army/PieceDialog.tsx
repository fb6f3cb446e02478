import type { JSX } from 'preact';
import type { Piece, Rank, Rules } from '../api/types';
import { useNaming } from '../art/naming';
import { t } from '../text';
import { Dialog } from '../ui/Dialog';
import { RankButton } from './RankButton';
import { lookOf } from './sight';
import type { Sight } from './sight';

interface Props {
  rules: Rules;
  sight: Sight;
  piece: Piece;
  onGuess: (rank: Rank | undefined) => void;
  onClose: () => void;
}

/** What an unknown piece could be, and the player's private guess at it. */
export function PieceDialog({ rules, sight, piece, onGuess, onClose }: Props): JSX.Element {
  const naming = useNaming(rules);
  const { side, couldBe, moved, guess } = lookOf(sight, piece);
  const square = rules.squares[piece.square ?? -1]?.name ?? '';

  function choose(rank: Rank | undefined): void {
    onGuess(rank);
    onClose();
  }

  return (
    <Dialog title={t('inspect.title', { square })} onClose={onClose}>
      {couldBe && (
        <p class="notice could-be">
          <strong>{naming.describe(couldBe)}</strong>
          <span class="muted small">{moved ? t('inspect.moved') : t('inspect.unmoved')}</span>
        </p>
      )}
      <div class="field">
        <span class="field-label">{t('inspect.guess')}</span>
        <div class="rank-grid">
          {(couldBe ?? [...rules.ranks.keys()]).map((rank) => (
            <RankButton
              key={rank}
              rules={rules}
              look={{ side, rank }}
              label={naming.name(rank)}
              pressed={rank === guess}
              onClick={() => choose(rank === guess ? undefined : rank)}
            />
          ))}
        </div>
      </div>
      {typeof guess === 'number' && (
        <button type="button" class="button" onClick={() => choose(undefined)}>
          {t('inspect.clear')}
        </button>
      )}
    </Dialog>
  );
}
