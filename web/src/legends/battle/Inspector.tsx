import type { JSX } from 'preact';
import type { Piece } from '../../api/types';
import { TerrainSwatch } from '../../art/legends/Emblem';
import { PieceIcon } from '../../art/PieceIcon';
import { listOf, t } from '../../text';
import { sentenceCase } from '../../text/letters';
import { useReadOut } from '../../ui/announce';
import { IconButton } from '../../ui/Icon';
import { cardOf, slotName, SLOTS, terrainName } from '../cards/names';
import { PieceCard, PowerLine } from '../cards/PieceCard';
import { marksOf, rankOf, sideName, type Sight, squareName } from './sight';
import { sumText } from './story';

const ICON_SIZE = 48;

interface Props {
  sight: Sight;
  piece: Piece;
  onClose: () => void;
}

function Standing({ sight, piece }: Props): JSX.Element | null {
  if (piece.square === null) return null;
  const terrain = sight.snapshot.view.terrain?.[piece.square] ?? '';
  const marks = marksOf(sight, piece.id);
  const strength = rankOf(sight, piece) === null ? [] : (marks?.strength ?? []);
  const place = { square: squareName(sight.rules, piece.square), terrain: terrainName(terrain) };
  return (
    <>
      {marks && marks.granted.length > 0 && (
        <ul class="powers small" aria-label={t('legends.inspect.granted')}>
          {marks.granted.map((word) => (
            <PowerLine key={word} rules={sight.rules} term={{ word }} />
          ))}
        </ul>
      )}
      <p class="standing small">
        <TerrainSwatch terrain={terrain} />
        <span>{sentenceCase(t('legends.inspect.place', place))}</span>
        {strength.length > 0 && (
          <strong>{t('legends.inspect.strength', { sum: sumText(strength) })}</strong>
        )}
        {marks?.spent && <span class="badge">{t('legends.inspect.spent')}</span>}
        {piece.seat !== piece.side && <span class="badge">{t('legends.inspect.stolen')}</span>}
      </p>
    </>
  );
}

function Details(props: Props): JSX.Element {
  const { sight, piece, onClose } = props;
  const { rules, aids } = sight;
  const rank = rankOf(sight, piece);
  const corner = <IconButton icon="close" label={t('legends.inspect.close')} onClick={onClose} />;
  if (rank !== null) {
    return (
      <PieceCard {...{ rules, rank, corner }} side={piece.seat}>
        <Standing {...props} />
      </PieceCard>
    );
  }
  const slots = SLOTS.filter((slot) =>
    piece.could_be.some((each) => cardOf(rules, each).slot === slot),
  );
  return (
    <article class="piece-card">
      <header>
        <PieceIcon rules={rules} side={piece.seat} rank={null} size={ICON_SIZE} />
        <h3 class="piece-card-title">
          {t('legends.inspect.unknown', { side: sideName(rules, piece.seat) })}
        </h3>
        {corner}
      </header>
      {aids && (
        <p class="small">
          {t('legends.inspect.couldBe', { values: listOf(slots.map(slotName), 'or') })}{' '}
          {piece.moved && t('legends.inspect.moved')}
        </p>
      )}
      <Standing {...props} />
    </article>
  );
}

/** The card of the piece that was tapped, or what is known of it. */
export function Inspector(props: Props): JSX.Element {
  return (
    <div ref={useReadOut<HTMLDivElement>()}>
      <Details {...props} />
    </div>
  );
}
