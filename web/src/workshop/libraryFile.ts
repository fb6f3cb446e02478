// A library as a file, in and out. docs/review.md gives the format.
import { api, ApiFailure } from '../api/client';
import type { Rules, Seat, Setup } from '../api/types';
import { explainInput } from '../review/GameField';
import { isRecord } from '../storage/store';
import { t } from '../text';
import { download } from '../ui/download';
import { addSetup } from './library';
import type { Entry } from './library';

const FORMAT = 'redoubt setup library';
const VERSION = 1;
const MOST_FILE_BYTES = 256 * 1024;
const MOST_SETUP_BYTES = 4096;
const MOST_SETUPS = 200;

export interface Imported {
  names: string[];
  /** A sentence for each setup or file that was left out. */
  problems: string[];
}

export async function exportLibrary(rules: Rules, seat: Seat, entries: Entry[]): Promise<string[]> {
  const setups: { name: string; text: string }[] = [];
  const problems: string[] = [];
  for (const { name, pieces } of entries) {
    try {
      setups.push({ name, text: (await api.checkSetup({ game: rules.name, seat, pieces })).text });
    } catch (error) {
      problems.push(t('workshop.leftOut', { name, why: explainInput(error) }));
    }
  }
  const text = JSON.stringify(
    { format: FORMAT, version: VERSION, game: rules.name, setups },
    null,
    2,
  );
  if (setups.length > 0) download(`${rules.name}-setups.json`, new Blob([text]));
  return problems;
}

function refusal(message: string): ApiFailure {
  return new ApiFailure({ code: 'bad-file', message });
}

function withPlainKeys(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key.toLowerCase(), item]));
}

/** Null for a file that is not a library. */
function listIn(text: string): unknown[] | null {
  if (!text.toLowerCase().includes(FORMAT)) return null;
  let file: unknown;
  try {
    file = JSON.parse(text, withPlainKeys);
  } catch (error) {
    // Only the browser's own words say where.
    throw refusal(`${t('workshop.file.damaged')} (${(error as Error).message})`);
  }
  if (!isRecord(file)) throw refusal(t('workshop.file.damaged'));
  // First, since a newer library may have any shape.
  if (Number(file.version) > VERSION) throw refusal(t('workshop.file.newer'));
  if (Number(file.version) !== VERSION || !Array.isArray(file.setups)) {
    throw refusal(t('workshop.file.damaged'));
  }
  if (file.setups.length > MOST_SETUPS) throw refusal(t('workshop.file.large'));
  return file.setups as unknown[];
}

type Reader = [name: string, read: () => Promise<Setup>];

async function readersOf(rules: Rules, seat: Seat, file: File): Promise<Reader[]> {
  if (file.size > MOST_FILE_BYTES) throw refusal(t('workshop.file.large'));
  const subject = { game: rules.name, seat };
  const stem = file.name.replace(/(.)\.\w+$/, '$1');
  const list = listIn(await file.text());
  if (list) {
    return list.map((item) => {
      const { name, text } = isRecord(item) ? item : {};
      const read = (): Promise<Setup> => api.checkSetup({ ...subject, text: text as string });
      return [typeof name === 'string' && name.trim() ? name : stem, read];
    });
  }
  if (file.size > MOST_SETUP_BYTES) throw refusal(t('workshop.file.large'));
  const data = btoa(String.fromCharCode(...new Uint8Array(await file.arrayBuffer())));
  return [[stem, () => api.importSetup({ ...subject, data })]];
}

/** Takes libraries and single setups of any format. What is wrong with one spoils no other. */
export async function importFiles(rules: Rules, seat: Seat, files: File[]): Promise<Imported> {
  const outcome: Imported = { names: [], problems: [] };
  const leaveOut = (name: string) => (error: unknown) => {
    outcome.problems.push(t('workshop.leftOut', { name, why: explainInput(error) }));
    return undefined;
  };
  for (const file of files) {
    const readers = (await readersOf(rules, seat, file).catch(leaveOut(file.name))) ?? [];
    // Each goes to the top of the library, so the last is added first.
    for (const [name, read] of readers.reverse()) {
      const setup = await read().catch(leaveOut(name));
      if (setup) outcome.names.push(addSetup(rules, seat, name, setup.pieces));
    }
  }
  return outcome;
}
