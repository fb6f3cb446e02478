import type { JSX } from 'preact';
import type { Rules } from '../api/types';
import { useNaming } from '../art/naming';
import { PieceIcon } from '../art/PieceIcon';
import { t } from '../text';
import { Dialog } from '../ui/Dialog';
import type { Guess } from './odds';
import { percent } from './words';

const ICON_SIZE = 28;
const WORTH_LISTING = 0.005;

interface Props {
  rules: Rules;
  guess: Guess;
  onClose: () => void;
}

export function OddsDialog({ rules, guess: { piece, candidates }, onClose }: Props): JSX.Element {
  const naming = useNaming(rules);
  const square = rules.squares[piece.square ?? -1]?.name ?? '';
  const listed = candidates.filter(({ odds }) => odds >= WORTH_LISTING);
  return (
    <Dialog title={t('study.odds.title', { square })} onClose={onClose}>
      <p class="muted small">{t('study.odds.lead')}</p>
      <ul class="odds-list">
        {listed.map((each, index) => (
          <li key={index}>
            <span class="odds-name">
              {'rank' in each && (
                <PieceIcon rules={rules} side={piece.side} rank={each.rank} size={ICON_SIZE} />
              )}
              {'rank' in each ? naming.label(each.rank) : each.slot}
            </span>
            <span class="share-bar" style={{ '--share': each.odds }} />
            <span>{percent(each.odds)}</span>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
