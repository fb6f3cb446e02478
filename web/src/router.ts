import { useStore } from './storage/store';

const listeners = new Set<() => void>();

function announce(): void {
  for (const listener of [...listeners]) listener();
}

const address = {
  get: (): string => location.pathname + location.search,
  subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};

export interface Route {
  /** The path's segments: "/rules/barrage" gives ["rules", "barrage"]. */
  path: string[];
  query: URLSearchParams;
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export function useRoute(): Route {
  const url = new URL(location.origin + useStore(address));
  return { path: url.pathname.split('/').filter(Boolean).map(decode), query: url.searchParams };
}

export function navigate(to: string): void {
  history.pushState(null, '', to);
  scrollTo(0, 0);
  announce();
}

/** Changes the address without adding a step for the Back button. */
export function redirect(to: string): void {
  history.replaceState(null, '', to);
  announce();
}

function isPlainClick(event: MouseEvent): boolean {
  return event.button === 0 && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
}

/** From now on, an ordinary <a href="/..."> changes the page without loading it again. */
export function startRouter(): void {
  addEventListener('popstate', announce);
  addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const href = link?.getAttribute('href');
    if (!link || !href?.startsWith('/') || link.target || link.hasAttribute('download')) return;
    if (event.defaultPrevented || !isPlainClick(event)) return;
    event.preventDefault();
    navigate(href);
  });
}
