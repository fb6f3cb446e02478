// Keeps the catalogue in the chosen language, with every part that has been asked for.
import { useMemo } from 'preact/hooks';
import { preferences } from '../storage/preferences';
import { useStore } from '../storage/store';
import { currentLanguage, locale, speak } from '.';
import type { Messages } from '.';
import { languageAmong } from './languages';
import type { Language } from './languages';
import type { Part } from './parts';

export type PartSource = (language: Language, part: Part) => Promise<{ default: Messages }>;

const wanted = new Set<Part>();
const listeners = new Set<() => void>();
let source: PartSource;

const spoken = {
  get: currentLanguage,
  subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};

export function chosenLanguage(): Language {
  const { language } = preferences.get();
  return language === 'browser' ? languageAmong(navigator.languages) : language;
}

async function refresh(): Promise<void> {
  const language = chosenLanguage();
  const modules = await Promise.all([...wanted].map((part) => source(language, part)));
  const overtaken = language !== chosenLanguage() || modules.length < wanted.size;
  if (overtaken) return refresh();
  speak(
    language,
    modules.map((module) => module.default),
  );
  document.documentElement.lang = locale();
  for (const listener of [...listeners]) listener();
}

export async function loadText(part: Part): Promise<void> {
  wanted.add(part);
  try {
    await refresh();
  } catch (error) {
    wanted.delete(part);
    throw error;
  }
}

/** Call it once, and draw nothing until it is done. */
export function startText(from: PartSource, parts: readonly Part[]): Promise<void> {
  source = from;
  for (const part of parts) wanted.add(part);
  preferences.subscribe(() => {
    // Without the server the page goes on in the language that it has.
    if (chosenLanguage() !== currentLanguage()) refresh().catch(console.warn);
  });
  return refresh();
}

/** The root calls it to be drawn again. */
export function useLanguage(): Language {
  return useStore(spoken);
}

/** A `useMemo` for whatever holds text: it is made again when the language changes. */
export function useWorded<Value>(make: () => Value, inputs: readonly unknown[]): Value {
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the caller lists the inputs
  return useMemo(make, [useLanguage(), ...inputs]);
}
