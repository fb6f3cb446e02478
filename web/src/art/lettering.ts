// How the pieces of Land Battle Chess are lettered.
import { usePreferences } from '../storage/preferences';
import { useLanguage } from '../text/loading';

/** "english" is an emblem, with the name in the page's language. */
export const LETTERINGS = ['english', 'simplified', 'traditional'] as const;

export type Lettering = (typeof LETTERINGS)[number];

/** Until the player chooses, it follows the page's language. */
export function useLettering(): Lettering {
  const { pieceNames } = usePreferences();
  const language = useLanguage();
  if (pieceNames !== 'language') return pieceNames;
  return language === 'zh' ? 'simplified' : 'english';
}
