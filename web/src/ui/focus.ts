// When the focused control goes away, as "Ready" or a link to another page does, a browser drops
// the focus to the top of the document. This puts it where the player's next step is.

/** The best first. An element with `data-focus` asks for it. */
const LANDINGS = ['[data-focus]', '[role="gridcell"][tabindex="0"]', 'h1', 'h2'];

/** With a pointer the focus is left alone: on the board, it would take the arrow keys. */
let byKeys = false;
/** Where the focus was put for want of better, while a page was still loading. */
let makeshift: Element | null = null;

function isLost(): boolean {
  const focused = document.activeElement;
  return focused === document.body || focused === makeshift || !!focused?.matches(':disabled');
}

function land(main: Element): void {
  if (!byKeys || !isLost()) return;
  const places = LANDINGS.map((selector) => main.querySelector<HTMLElement>(selector));
  const place = places.find((each) => each !== null && !each.matches(':disabled'));
  if (!place) return;
  const isHeading = place.matches('h1, h2');
  if (isHeading) place.tabIndex = -1;
  makeshift = isHeading ? place : null;
  place.focus();
}

/** Returns the function that stops it. */
export function keepFocusIn(main: Element): () => void {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  addEventListener('keydown', () => (byKeys = true), options);
  addEventListener('pointerdown', () => (byKeys = false), options);
  // A screen reader keeps the keys to itself, and clicks with no pointer.
  addEventListener('click', (event) => (byKeys = event.detail === 0), options);
  const observer = new MutationObserver(() => land(main));
  observer.observe(main, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  return () => {
    stop.abort();
    observer.disconnect();
  };
}
