import type { JSX } from 'preact';
import type { Rank, Rules } from '../../api/types';
import { t } from '../../text';
import { cardName, terrainName } from '../cards/names';
import { CardToken } from '../cards/PieceCard';
import { pieceOf, squareName, type Sight } from './sight';
import { sumText, type Encounter } from './story';

const TOKEN_SIZE = 40;

/** The fight that is being decided, once both pieces are revealed. */
export function encounterInHand(sight: Sight): Encounter | undefined {
  const { fight } = sight.battle;
  if (!fight) return undefined;
  const [attacker, defender] = [fight.attacker, fight.defender].map((id, index) => {
    const { rank = null, seat, shown } = pieceOf(sight, id) ?? {};
    return rank === null || !shown ? undefined : { rank, seat, sum: fight.sums[index] ?? [] };
  });
  if (!attacker || !defender) return undefined;
  return { fighters: [attacker, defender], square: fight.to ?? undefined, strike: fight.strike };
}

interface Props {
  rules: Rules;
  encounter: Encounter;
  terrain?: readonly string[];
  onCard?: (rank: Rank) => void;
}

export function FightView({ rules, encounter, terrain, onCard }: Props): JSX.Element {
  const { fighters, square, strike, outcome } = encounter;
  const place = {
    square: squareName(rules, square),
    terrain: terrainName(terrain?.[square ?? -1] ?? ''),
  };
  return (
    <section class="duel" aria-label={t('legends.fight.title')}>
      {terrain && (
        <h3 class="muted small">
          {t(strike ? 'legends.fight.strike' : 'legends.fight.attack', place)}
        </h3>
      )}
      {fighters.map(({ rank, sum, seat }, index) => (
        <button
          key={index}
          type="button"
          class="duellist"
          disabled={!onCard}
          onClick={() => onCard?.(rank)}
        >
          <CardToken rules={rules} rank={rank} side={seat} size={TOKEN_SIZE} />
          <span>
            <span class="duellist-name small">{cardName(rules, rank)}</span>
            <strong class="duellist-sum">{sumText(sum)}</strong>
          </span>
        </button>
      ))}
      {outcome && <p class="small">{outcome}</p>}
    </section>
  );
}
