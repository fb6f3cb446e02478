// A skin is all that a family of games adds to the board: its ground and the faces of its pieces.
import type { FunctionComponent } from 'preact';
import type { RankInfo } from '../../api/types';
import type { Layout, Metrics } from '../../board/layout';
import type { BoardRules, PieceLook, Size } from '../../board/types';
import type { Preferences } from '../../storage/preferences';
import type { Drawings } from '../emblems/drawing';

export interface GroundProps {
  rules: BoardRules;
  layout: Layout;
  /** By square. */
  terrain: readonly string[];
}

/** One rank, as this viewer likes to see it. */
export interface RankLook {
  info: RankInfo;
  number: string | null;
  /** Its Chinese name, if the viewer reads pieces in Chinese. */
  characters: string | null;
  /** The language of `characters`, which picks the shapes of a font. */
  language: string;
  /** A name short enough to print on a piece. */
  caption: string;
  emblems: Drawings;
}

/** A face is drawn around (0, 0). */
export interface FaceProps {
  look: RankLook;
  tile: Size;
}

export interface OwnPieceProps {
  rules: Pick<BoardRules, 'legends'>;
  piece: PieceLook;
}

export interface Skin {
  metrics: (rules: BoardRules) => Metrics;
  Ground: FunctionComponent<GroundProps>;
  Face: FunctionComponent<FaceProps>;
  /** Draws the whole piece, where it is not a tile with a face. */
  Piece?: FunctionComponent<OwnPieceProps>;
  emblems: Drawings;
  /** By side, for sides that are not named after a colour. pieces.css has the colours. */
  colours: readonly string[];
  number: (rank: RankInfo, numbering: Preferences['numbering']) => string | null;
}
