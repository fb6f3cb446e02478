/** By the name of its folder. `tag` is for `lang` and Intl; `asked` matches a browser's wishes. */
export const LANGUAGES = {
  en: { tag: 'en', name: 'English', asked: /^en\b/i },
  zh: { tag: 'zh-Hans', name: '简体中文', asked: /^zh\b/i },
  fil: { tag: 'fil', name: 'Filipino', asked: /^(fil|tl)\b/i },
} as const;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

/** The first of a browser's languages that the page speaks, or else English. */
export function languageAmong(wishes: readonly string[]): Language {
  const spoken = wishes.flatMap((wish) =>
    LANGUAGE_CODES.filter((code) => LANGUAGES[code].asked.test(wish)),
  );
  return spoken[0] ?? 'en';
}
