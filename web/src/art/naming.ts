// What ranks and sides are called, in the numbering and the lettering that the viewer has chosen.
import type { Rank, RankInfo, Seat } from '../api/types';
import type { BoardRules } from '../board/types';
import { type Preferences, usePreferences } from '../storage/preferences';
import { lookUp, t } from '../text';
import { capitalised } from '../text/letters';
import { useWorded } from '../text/loading';
import { served } from '../text/served';
import { describeRanks } from './knowledge';
import { type Lettering, useLettering } from './lettering';
import { skinOf } from './skins';
import type { RankLook } from './skins/skin';

export type NamingRules = Pick<BoardRules, 'family' | 'seats' | 'ranks' | 'legends'>;
type Choices = Pick<Preferences, 'numbering'> & { pieceNames: Lettering };

export interface Naming {
  /** "Marshal", or "司令". */
  name: (rank: Rank) => string;
  /** As printed on the piece: "10". Null for a rank that has none. */
  number: (rank: Rank) => string | null;
  /** "Marshal (10)" */
  label: (rank: Rank) => string;
  /** "Red" */
  side: (side: Seat) => string;
  /** "Colonel or higher, or Spy" */
  describe: (couldBe: readonly Rank[]) => string;
  look: (rank: Rank) => RankLook;
}

export function rankInfo(rules: Pick<BoardRules, 'ranks'>, rank: Rank): RankInfo {
  const info = rules.ranks[rank];
  if (!info) throw new RangeError(`The game has no rank ${rank}`);
  return info;
}

function charactersOf(info: RankInfo, { pieceNames }: Choices): string | null {
  if (pieceNames === 'english') return null;
  return info[pieceNames] ?? info.simplified ?? info.traditional;
}

function namingFor(rules: NamingRules, choices: Choices): Naming {
  const skin = skinOf(rules);

  function look(rank: Rank): RankLook {
    const info = rankInfo(rules, rank);
    return {
      info,
      number: skin.number(info, choices.numbering),
      characters: charactersOf(info, choices),
      language: choices.pieceNames === 'traditional' ? 'zh-Hant' : 'zh-Hans',
      caption: lookUp(`caption.${info.name}`) ?? served(info.title),
      emblems: skin.emblems,
    };
  }

  function name(rank: Rank): string {
    const { characters, info } = look(rank);
    return characters ?? served(info.title);
  }

  function label(rank: Rank): string {
    const { number, characters } = look(rank);
    if (number === null || characters !== null) return name(rank);
    return t('piece.numbered', { name: name(rank), number });
  }

  function side(seat: Seat): string {
    const word = rules.seats[seat]?.name ?? '';
    return lookUp(`piece.side.${word}`) ?? capitalised(word);
  }

  return {
    name,
    number: (rank) => look(rank).number,
    label,
    side,
    describe: (couldBe) => describeRanks(rules.ranks, couldBe, name),
    look,
  };
}

export function useNaming(rules: NamingRules): Naming {
  const { numbering } = usePreferences();
  const pieceNames = useLettering();
  return useWorded(
    () => namingFor(rules, { numbering, pieceNames }),
    [rules, numbering, pieceNames],
  );
}
