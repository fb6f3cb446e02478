// How this device shows games. None of it affects play.
import { LANGUAGE_CODES } from '../text/languages';
import { createStore, isRecord, useStore } from './store';

/** The first choice of each is the usual one. */
export const PREFERENCE_CHOICES = {
  language: ['browser', ...LANGUAGE_CODES],
  theme: ['system', 'light', 'dark'],
  numbering: ['10-high', '1-high'],
  pieceNames: ['language', 'english', 'simplified', 'traditional'],
  memoryMode: [false, true],
  sound: [true, false],
} as const;

type Choices = typeof PREFERENCE_CHOICES;
export type Preferences = { [Name in keyof Choices]: Choices[Name][number] };

function revive(stored: unknown): Preferences {
  const values = isRecord(stored) ? stored : {};
  const entries = Object.entries(PREFERENCE_CHOICES).map(
    ([name, choices]: [string, readonly unknown[]]) => [
      name,
      choices.includes(values[name]) ? values[name] : choices[0],
    ],
  );
  return Object.fromEntries(entries) as Preferences;
}

export const preferences = createStore({ name: 'preferences', version: 1, revive });

export function usePreferences(): Preferences {
  return useStore(preferences);
}

export function setPreference<Name extends keyof Preferences>(
  name: Name,
  value: Preferences[Name],
): void {
  preferences.set({ ...preferences.get(), [name]: value });
}
