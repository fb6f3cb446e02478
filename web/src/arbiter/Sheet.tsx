import './sheet.css';
import type { JSX } from 'preact';
import type { RankInfo, Seat } from '../api/types';
import { rankInfo, useNaming } from '../art/naming';
import { gameTitle } from '../games/names';
import { t } from '../text';
import { served } from '../text/served';
import type { CodeSet } from './codes';
import type { ArbiterRules } from './ledger';

interface Props {
  rules: ArbiterRules;
  set: CodeSet;
  side: Seat;
}

/** Most real sets of Land Battle Chess are lettered in Chinese, whatever the page's language. */
function PieceName({ title, simplified }: RankInfo): JSX.Element {
  const name = served(title);
  return (
    <>
      {name} {name !== simplified && <span lang="zh-Hans">{simplified}</span>}
    </>
  );
}

/** One player's page. A sticker holds its code alone: the piece's name stays outside the cut. */
export function Sheet({ rules, set, side }: Props): JSX.Element {
  const names = { side: useNaming(rules).side(side) };
  return (
    <section class="sheet">
      <h2>{t('arbiter.sheet.title', names)}</h2>
      <p>
        {gameTitle(rules)} · <strong>{t('arbiter.stickers.set', set)}</strong>
      </p>
      <p class="sheet-how">{t('arbiter.sheet.how', names)}</p>
      <ul>
        {set.pieces
          .filter((piece) => piece.side === side)
          .map(({ code, rank }) => (
            <li key={code}>
              <span class="sticker">{code}</span>
              <span>
                <PieceName {...rankInfo(rules, rank)} />
              </span>
            </li>
          ))}
      </ul>
    </section>
  );
}
