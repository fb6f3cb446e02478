// The board starts full, so a piece is a shield that leaves its square's lower corners bare, and
// the terrain's sign stands in both of them.
import type { JSX } from 'preact';
import type { Metrics } from '../../board/layout';
import { signed } from '../../text/numbers';
import { CELL } from '../skins/metrics';
import type { GroundProps, OwnPieceProps, Skin } from '../skins/skin';
import { EmblemShape } from './Emblem';
import { TERRAINS } from './lands';

const METRICS: Metrics = {
  pitch: { width: CELL, height: CELL },
  tile: { width: 88, height: 86 },
  middleGap: 0,
};

/** By side: Good's is round and Evil's is angular, for those who cannot go by colour. */
const SHIELDS = [
  'M-34-38Q0-48 34-38V0C34 22 16 36 0 44C-16 36-34 22-34 0z',
  'M-35-44L-20-39H20L35-44V8L0 45L-35 8z',
];
const BACKS = ['M0-24l15 21L0 20L-15-3z', 'M-17-20L0-8l17-12V-2L0 18L-17-2z'];
const EYE = 'M-12 0Q0-14 12 0Q0 14-12 0z';
const SHIELD_FIT = 'translate(0 -1.5) scale(0.93)';
const SIGN_SIZE = 24;
const SIGN_INSET = 36;
const WATER_SIGN_SIZE = 56;

function Land({ terrain, x, y }: { terrain: string; x: number; y: number }): JSX.Element {
  const signs = terrain === 'water' ? [] : [-SIGN_INSET, SIGN_INSET];
  return (
    <g class={`land land-${terrain}`} transform={`translate(${x} ${y})`}>
      <rect x={-CELL / 2} y={-CELL / 2} width={CELL} height={CELL} />
      {terrain === 'water' && <EmblemShape name={terrain} x={0} y={0} size={WATER_SIGN_SIZE} />}
      {TERRAINS.includes(terrain) &&
        signs.map((across) => (
          <EmblemShape key={across} name={terrain} x={across} y={SIGN_INSET} size={SIGN_SIZE} />
        ))}
    </g>
  );
}

function Ground({ layout, terrain }: GroundProps): JSX.Element {
  return (
    <g>
      {layout.spots.map(({ square, x, y }) => (
        <Land key={square} terrain={terrain[square] ?? ''} x={x} y={y} />
      ))}
    </g>
  );
}

function Face({ base, race }: { base: number; race: string }): JSX.Element {
  if (base === 0) return <EmblemShape name={race} x={0} y={-6} size={44} />;
  return (
    <>
      <text class="shield-value" y={-1}>
        {base}
      </text>
      <EmblemShape name={race} x={0} y={17} size={28} />
    </>
  );
}

function Change({ amount }: { amount: number }): JSX.Element {
  return (
    <g class={amount > 0 ? 'shield-change' : 'shield-change weaker'} transform="translate(31 -34)">
      <rect x={-18} y={-14} width={36} height={28} rx={10} />
      <text y={9}>{signed(amount)}</text>
    </g>
  );
}

function Piece({ rules, piece }: OwnPieceProps): JSX.Element {
  const side = piece.side ?? 0;
  const card = piece.rank === null ? undefined : rules.legends?.cards[piece.rank];
  return (
    <g
      class={`shield shield-${side}${card ? ` nation-${card.nation}` : ''}`}
      transform={SHIELD_FIT}
    >
      <path class="shield-edge" d={SHIELDS[side]} />
      <path class="shield-field" d={SHIELDS[side]} />
      {card ? <Face {...card} /> : <path class="shield-back" d={BACKS[side]} />}
      {piece.moved && <circle class="shield-moved" cx={20} cy={-27} r={6} />}
      {piece.exposed && (
        <g class="shield-exposed" transform="translate(-34 -38)">
          <path d={EYE} />
          <circle r={4.4} />
        </g>
      )}
      {piece.change !== undefined && piece.change !== 0 && <Change amount={piece.change} />}
    </g>
  );
}

export const LEGENDS_SKIN: Partial<Skin> = { metrics: () => METRICS, Ground, Piece };
