import type { JSX } from 'preact';
import type { Rules, Seat, SetupPiece } from '../api/types';
import { PieceIcon } from '../art/PieceIcon';
import { Board } from '../board/Board';
import { boxAround } from '../board/layout';
import { OverlayContext } from '../board/overlay';
import type { Overlay } from '../board/overlay';
import { cardLabel, inArmyOrder } from '../legends/cards/names';
import { squareNamed } from '../review/words';
import { regionOf } from '../setup/Arranger';
import { t } from '../text';

interface Props {
  rules: Rules;
  seat: Seat;
  pieces: readonly SetupPiece[];
  /** By the name of a square, how often the enemy came that way. */
  routes?: Record<string, number>;
}

function heatMap(rules: Rules, routes: Record<string, number>): Overlay {
  const most = Math.max(...Object.values(routes));
  return {
    draw: (layout) =>
      Object.entries(routes).map(([name, count]) => {
        const square = squareNamed(rules, name);
        if (square === undefined) return null;
        const { x, y } = layout.spot(square);
        return (
          <g key={name} class="heat" style={{ '--heat': count / most }}>
            <rect {...boxAround({ x, y }, layout.tile)} rx={8} />
            <text x={x + layout.tile.width / 2} y={y + layout.tile.height / 2}>
              {count}
            </text>
          </g>
        );
      }),
  };
}

export function SetupPicture({ rules, seat, pieces, routes = {} }: Props): JSX.Element {
  if (rules.legends) {
    const ranks = pieces.map(({ rank }) => rank);
    return (
      <div class="row">
        {inArmyOrder(rules, ranks).map((rank, index) => (
          <PieceIcon key={index} {...{ rules, rank }} side={seat} label={cardLabel(rules, rank)} />
        ))}
      </div>
    );
  }
  const standing = pieces.flatMap(({ rank, square }) =>
    square === null ? [] : { id: square, square, rank, side: seat },
  );
  return (
    <OverlayContext.Provider value={heatMap(rules, routes)}>
      <Board
        still
        coordinates
        rules={rules}
        pieces={standing}
        bottom={seat}
        region={regionOf(rules, seat)}
        label={t('workshop.picture')}
      />
    </OverlayContext.Provider>
  );
}
