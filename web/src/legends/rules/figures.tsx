// The pictures of the Legends rules.
import './rules.css';
import type { JSX } from 'preact';
import type { Card } from '../../api/legends';
import type { Rank, Rules } from '../../api/types';
import { TerrainSwatch } from '../../art/legends/Emblem';
import { TERRAINS } from '../../art/legends/lands';
import { PieceIcon } from '../../art/PieceIcon';
import { sceneryOf } from '../../art/scenery';
import { Board } from '../../board/Board';
import type { BoardPiece, Mark, PieceLook } from '../../board/types';
import { t } from '../../text';
import { sentenceCase } from '../../text/letters';
import { FightView } from '../battle/FightView';
import { legendsOf, terrainName } from '../cards/names';
import { wordName } from '../cards/powerText';

const LEGEND_SIZE = 44;
const DIAGRAM_SIDE = 5;

export function firstCard(rules: Rules, fits: (card: Card) => boolean): Rank {
  return Math.max(0, legendsOf(rules).cards.findIndex(fits));
}

export function withPower(word: string): (card: Card) => boolean {
  return ({ powers }) => powers.some((term) => term.word === word);
}

export function TerrainKey(): JSX.Element {
  return (
    <ul class="terrain-key small" aria-label={t('legends.rules.ground')}>
      {TERRAINS.map((terrain) => (
        <li key={terrain}>
          <TerrainSwatch terrain={terrain} />
          {sentenceCase(terrainName(terrain))}
        </li>
      ))}
    </ul>
  );
}

export function PieceKey({ rules }: { rules: Rules }): JSX.Element {
  const fighter = firstCard(rules, withPower('on'));
  const looks = {
    value: { side: 0, rank: fighter },
    change: { side: 0, rank: fighter, change: 1 },
    magic: { side: 0, rank: firstCard(rules, withPower('trap')) },
    exposed: { side: 0, rank: fighter, exposed: true },
    hidden: { side: 1, rank: null },
    moved: { side: 1, rank: null, moved: true },
  } satisfies Record<string, PieceLook>;
  return (
    <ul class="rules-notes">
      {(Object.keys(looks) as (keyof typeof looks)[]).map((name) => (
        <li key={name}>
          <PieceIcon rules={rules} size={LEGEND_SIZE} {...looks[name]} />
          <p>{t(`legends.rules.key.${name}`)}</p>
        </li>
      ))}
    </ul>
  );
}

/** "A" is the piece, "o" where it may go, "x" an enemy that it may attack, "e" any other, "~" water. */
const DIAGRAMS: Readonly<Record<string, string>> = {
  move: '..... ..x.. .oAo. ..~.. .....',
  charge: 'x.... o.... o.... ..... A.ooo',
  slash: 'o...x .o.o. ..A.. .o.~. o....',
  fly: 'o.... ~.... e.... e.... Aeo..',
};

function Diagram({
  rules,
  word,
  signs,
}: {
  rules: Rules;
  word: string;
  signs: string[];
}): JSX.Element {
  const rank =
    word === 'move' ? firstCard(rules, withPower('boost')) : firstCard(rules, withPower(word));
  const scenery = sceneryOf(Array<string>(DIAGRAM_SIDE).fill('.'.repeat(DIAGRAM_SIDE)));
  const pieces = signs.flatMap((sign, square): BoardPiece[] => {
    if (sign === 'A') return [{ id: square, square, side: 0, rank }];
    return 'xe'.includes(sign) ? [{ id: square, square, side: 1, rank: null }] : [];
  });
  const marks = signs.flatMap((sign, square): [number, Mark][] =>
    'ox'.includes(sign) ? [[square, 'target']] : [],
  );
  return (
    <figure>
      <Board
        still
        rules={{ ...rules, ...scenery }}
        pieces={pieces}
        terrain={signs.map((sign) => (sign === '~' ? 'water' : 'plains'))}
        marks={new Map(marks)}
        label={wordName(word)}
      />
      <figcaption class="small">{wordName(word)}</figcaption>
    </figure>
  );
}

export function MoveDiagrams({ rules }: { rules: Rules }): JSX.Element {
  return (
    <div class="move-diagrams legends-battle">
      {Object.entries(DIAGRAMS).map(([word, rows]) => (
        <Diagram
          key={word}
          rules={rules}
          word={word}
          signs={Array.from(rows.replaceAll(' ', ''))}
        />
      ))}
    </div>
  );
}

/** A piece that its ground and a curse lift above a stronger one. */
export function SampleFight({ rules }: { rules: Rules }): JSX.Element | null {
  const { cards } = legendsOf(rules);
  const rank = firstCard(rules, (card) => card.side === 1 && withPower('on')(card));
  const { base = 0, powers = [] } = cards[rank] ?? {};
  const { squares = [], amount = 0 } = powers.find(({ word }) => word === 'on') ?? {};
  const foe = firstCard(rules, (card) => card.base === base + 1);
  const sum = [
    { source: 'base', amount: base },
    { source: squares[0]?.name ?? 'ground', amount },
  ];
  const defender = { rank: foe, sum: [{ source: 'base', amount: cards[foe]?.base ?? 0 }] };
  return (
    <FightView
      rules={rules}
      encounter={{ fighters: [{ rank, sum }, defender], square: undefined, strike: false }}
    />
  );
}
