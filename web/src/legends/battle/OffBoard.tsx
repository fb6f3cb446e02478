// The curse slot, its queue and the graveyards. All of them are public.
import type { JSX } from 'preact';
import type { PieceId, Rank, Seat } from '../../api/types';
import { t } from '../../text';
import { cardLabel, cardName, cardOf, inArmyOrder, legendsOf, terrainName } from '../cards/names';
import { CardToken } from '../cards/PieceCard';
import { describePower, powerKind } from '../cards/powerText';
import { pieceOf, sideName, type Sight } from './sight';

const DEAD_SIZE = 28;
const CURSE_SIZE = 36;

interface Props {
  sight: Sight;
  onCard: (rank: Rank) => void;
}

function Tokens({
  sight,
  onCard,
  ranks,
  size,
}: Props & { ranks: Rank[]; size: number }): JSX.Element {
  return (
    <>
      {ranks.map((rank, index) => (
        <button
          key={index}
          type="button"
          class="token-button"
          title={cardLabel(sight.rules, rank)}
          onClick={() => onCard(rank)}
        >
          <CardToken rules={sight.rules} rank={rank} size={size} />
          <span class="visually-hidden">{cardLabel(sight.rules, rank)}</span>
        </button>
      ))}
    </>
  );
}

function ranksOf(sight: Sight, ids: readonly (PieceId | null)[]): Rank[] {
  return ids.flatMap((id) => pieceOf(sight, id)?.rank ?? []);
}

export function CurseSlot(props: Props): JSX.Element {
  const { rules, battle } = props.sight;
  const [active] = ranksOf(props.sight, [battle.curse]);
  const queue = ranksOf(props.sight, battle.queue);
  const curses = active === undefined ? [] : cardOf(rules, active).powers;
  return (
    <section class="curse small" aria-label={t('legends.curse.title')}>
      {active === undefined ? (
        <p class="muted">{t('legends.curse.none')}</p>
      ) : (
        <div class="curse-active">
          <Tokens {...props} ranks={[active]} size={CURSE_SIZE} />
          <p>
            <strong>
              {t('legends.curse.of', {
                name: cardName(rules, active),
                side: sideName(
                  rules,
                  pieceOf(props.sight, battle.curse)?.seat ?? cardOf(rules, active).side,
                ),
              })}
            </strong>{' '}
            {curses
              .filter(({ word }) => powerKind(word) === 'curse')
              .map((term) => describePower(rules, term))
              .join(t('common.space'))}
          </p>
        </div>
      )}
      {queue.length > 0 && (
        <div class="graveyard">
          <span class="muted">{t('legends.curse.queue')}</span>
          <Tokens {...props} ranks={queue} size={DEAD_SIZE} />
        </div>
      )}
      {battle.circle && battle.named && (
        <p>
          {t('legends.circle', {
            named: terrainName(battle.named),
            circle: terrainName(battle.circle),
          })}
        </p>
      )}
    </section>
  );
}

/** What a side must not lose. Its dead are public, so this needs no hidden rank. */
function Stake({ sight, seat }: Props & { seat: Seat }): JSX.Element | null {
  const { rules, snapshot } = sight;
  const { battle, shapes, cards } = legendsOf(rules);
  const least = shapes[seat]?.least ?? [];
  if (battle === 'open' || (battle === 'castle' && sight.battle.attacker !== seat)) return null;
  const commands = snapshot.view.pieces.filter(
    ({ rank }) => rank !== null && cardOf(rules, rank).command,
  );
  const serves = ({ place, seat: master }: (typeof commands)[number]): boolean =>
    place === 'board' && master === seat;
  const slots = new Set(cards.filter(({ command }) => command).map(({ slot }) => slot));
  const fielded = [...slots].reduce((total, slot) => total + (least[slot] ?? 0), 0);
  const lost = commands.filter((piece) => piece.side === seat && !serves(piece)).length;
  const won = commands.filter((piece) => piece.side !== seat && serves(piece)).length;
  return <span class="badge">{t('legends.commands', { count: fielded - lost + won })}</span>;
}

export function Graveyard(props: Props & { seat: Seat }): JSX.Element {
  const { sight, seat } = props;
  const dead = sight.snapshot.view.pieces.filter(
    ({ place, side }) => place === 'captured' && side === seat,
  );
  const ranks = inArmyOrder(
    sight.rules,
    dead.flatMap(({ rank }) => rank ?? []),
  );
  return (
    <div class="graveyard small" role="group" aria-label={t('legends.graveyard')}>
      <span class="muted">
        {t(ranks.length > 0 ? 'legends.graveyard' : 'legends.graveyard.empty')}
      </span>
      <Tokens {...props} ranks={ranks} size={DEAD_SIZE} />
      <Stake {...props} />
    </div>
  );
}
