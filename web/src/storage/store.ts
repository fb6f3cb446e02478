// Versioned values in the browser's storage. Where storage is missing, full or forbidden, they
// still work until the page is closed.
import { useEffect, useReducer } from 'preact/hooks';

export interface Store<T> {
  get: () => T;
  set: (value: T) => void;
  /** Returns the function that unsubscribes. */
  subscribe: (listener: () => void) => () => void;
}

export interface StoreOptions<T> {
  name: string;
  version: number;
  /** Makes a sound value of whatever was stored: anything at all, or undefined. */
  revive: (stored: unknown) => T;
}

const KEY_PREFIX = 'redoubt.';
const newerStores = new Set<string>();

/** The stores that a newer version of the page wrote. They are neither read nor overwritten. */
export function storesFromNewerVersion(): string[] {
  return [...newerStores];
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function envelopeIn(text: string): { version: number; value: unknown } | null {
  try {
    const stored: unknown = JSON.parse(text);
    if (!isRecord(stored) || typeof stored.version !== 'number') return null;
    return { version: stored.version, value: stored.value };
  } catch {
    return null;
  }
}

function read(name: string, version: number): unknown {
  try {
    const text = localStorage.getItem(KEY_PREFIX + name);
    if (text === null) return undefined;
    const envelope = envelopeIn(text);
    // It may hold tokens that cannot be had again, and the next write would replace it.
    if (!envelope) localStorage.setItem(`${KEY_PREFIX}${name}.damaged`, text);
    else if (envelope.version > version) newerStores.add(name);
    else return envelope.value;
  } catch {
    // There is no storage.
  }
  return undefined;
}

function write(name: string, version: number, value: unknown): void {
  if (newerStores.has(name)) return;
  try {
    localStorage.setItem(KEY_PREFIX + name, JSON.stringify({ version, value }));
  } catch {
    // The copy in memory serves for this visit.
  }
}

export function createStore<T>({ name, version, revive }: StoreOptions<T>): Store<T> {
  const listeners = new Set<() => void>();
  let value = revive(read(name, version));

  function change(next: T): void {
    value = next;
    for (const listener of [...listeners]) listener();
  }

  // Follow other tabs, so that a write from this one does not undo theirs.
  addEventListener('storage', (event) => {
    if (event.key === KEY_PREFIX + name) change(revive(read(name, version)));
  });

  return {
    get: () => value,
    set(next) {
      write(name, version, next);
      change(next);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** The store's value; the component is drawn again when it changes. */
export function useStore<T>(store: Pick<Store<T>, 'get' | 'subscribe'>): T {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const value = store.get();
  useEffect(() => {
    if (store.get() !== value) redraw(undefined);
    return store.subscribe(() => redraw(undefined));
  }, [store, value]);
  return value;
}
