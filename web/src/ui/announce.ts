// What a screen reader says unasked. A live region is heard only if it was in the page before its
// text, so the page has one that never goes away, and each modal dialog has its own.
import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** Long enough to be picked up. Later a line would only mislead whoever reads through the page. */
const LINE_MS = 5000;
/** Enough for a move and its answer. */
const NEWS_KEPT = 2;

let news: string[] = [];

function regions(): Element[] {
  return [...document.querySelectorAll('[data-announcer]')];
}

/** For an answer to what the player has just done. */
export function announce(text: string): void {
  const all = regions();
  // Behind a modal dialog nothing is heard.
  const region = all.filter((each) => each.closest('dialog[open]')).at(-1) ?? all.at(-1);
  if (!region || !text) return;
  const line = Object.assign(document.createElement('p'), { textContent: text });
  region.append(line);
  setTimeout(() => line.remove(), LINE_MS);
}

/** For what the player did not ask for. It is kept for `repeatNews`. */
export function announceNews(text: string): void {
  if (!text) return;
  news = [...news, text].slice(-NEWS_KEPT);
  announce(text);
}

/** Announces the text whenever it or the `occasion` changes. */
export function useAnnouncement(text: string, occasion?: unknown): void {
  useEffect(() => announceNews(text), [text, occasion]);
}

/** Announces the text of an element whenever it changes. */
export function useReadOut<Target extends HTMLElement>(): RefObject<Target> {
  const element = useRef<Target>(null);
  const said = useRef('');
  useEffect(() => {
    const text = element.current?.innerText ?? '';
    if (text !== said.current) announce(text);
    said.current = text;
  });
  return element;
}

export function repeatNews(): void {
  for (const text of news) announce(text);
}

/** They name one player's ranks, which the next player at this screen must not find. */
export function forgetAnnouncements(): void {
  news = [];
  for (const region of regions()) region.replaceChildren();
}
