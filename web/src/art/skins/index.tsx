import type { JSX } from 'preact';
import type { RankInfo } from '../../api/types';
import { FIELD_EMBLEMS } from '../emblems/field';
import { FORCES_EMBLEMS } from '../emblems/forces';
import { INSIGNIA } from '../emblems/insignia';
import { CaptionedFace, NamedFace, NumberedFace } from '../faces';
import { FieldGround } from '../ground/FieldGround';
import { PlainGround } from '../ground/PlainGround';
import { RoadGround } from '../ground/RoadGround';
import { LEGENDS_SKIN } from '../legends/skin';
import { metricsFor } from './metrics';
import type { FaceProps, GroundProps, Skin } from './skin';

const TOP_NUMBER = 10;
const NUMBERED_LETTERS: Readonly<Record<string, number>> = { M: TOP_NUMBER, S: 1 };

function digitOf({ letter }: RankInfo): string | null {
  return letter !== null && /^[1-9]$/.test(letter) ? letter : null;
}

function strengthOf({ strength }: RankInfo): string | null {
  return strength > 0 ? String(strength) : null;
}

/** Older sets count down from the Marshal, and print a letter on the Spy. */
const printedNumber: Skin['number'] = (rank, numbering) => {
  const number = NUMBERED_LETTERS[rank.letter ?? ''] ?? Number(digitOf(rank));
  if (number === 0 || rank.strength === 0) {
    // A house piece that borrows another's picture is told from it by its letter.
    return rank.emblem === rank.name ? null : rank.letter;
  }
  if (numbering === '10-high') return String(number);
  return rank.letter === 'S' ? rank.letter : String(TOP_NUMBER + 1 - number);
};

/** A club's variant may draw any family's board as points or as cells. */
function groundOf(Cells: Skin['Ground']): Skin['Ground'] {
  return (props: GroundProps): JSX.Element =>
    props.rules.drawn_as_points ? <RoadGround {...props} /> : <Cells {...props} />;
}

function faceOf(Square: Skin['Face']): Skin['Face'] {
  return (props: FaceProps): JSX.Element => {
    const wide = props.tile.width > props.tile.height * 1.2;
    return wide || props.look.characters ? <NamedFace {...props} /> : <Square {...props} />;
  };
}

const FALLBACK: Skin = {
  metrics: metricsFor,
  Ground: groundOf(FieldGround),
  Face: faceOf(NumberedFace),
  emblems: { ...INSIGNIA, ...FORCES_EMBLEMS, ...FIELD_EMBLEMS },
  colours: ['red', 'blue', 'yellow', 'purple'],
  number: strengthOf,
};

const SKINS = new Map<string, Skin>([
  ['stratego', { ...FALLBACK, colours: ['red', 'yellow', 'blue', 'white'], number: printedNumber }],
  [
    'generals',
    {
      ...FALLBACK,
      Ground: groundOf(PlainGround),
      Face: faceOf(CaptionedFace),
      emblems: { ...FALLBACK.emblems, ...INSIGNIA },
      colours: ['white', 'black', 'red', 'blue'],
      number: () => null,
    },
  ],
  ['luzhanqi', { ...FALLBACK, colours: ['orange', 'blue', 'green', 'purple'] }],
  ['legends', { ...FALLBACK, ...LEGENDS_SKIN }],
]);

export function skinOf({ family }: { family: string }): Skin {
  return SKINS.get(family) ?? FALLBACK;
}
