// One person's browser. Every step waits for a condition in the page, never for a time.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { PHONE_HOST } from './server.mjs';
import { Table } from './table.mjs';

/** Lower it while working on a test, to see a failure sooner. */
const PATIENCE_MS = Number(process.env.REDOUBT_PATIENCE_MS ?? 60_000);
const POLL_MS = 20;
/** The headless shell comes first: with no window to draw, it takes half the processor time. */
const BROWSERS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM ?? paths.find((each) => existsSync(each));
  if (!path) throw new Error('no Chromium on PATH; install it, or name it in CHROMIUM');
  return path;
}

export function launchBrowser() {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${PHONE_HOST} 127.0.0.1`,
    ],
  });
}

/** Runs in the page. Cuts the pauses that let a person read, and leaves the socket's long timers. */
function shortenPauses() {
  const LONGEST_PAUSE_MS = 2500;
  const later = window.setTimeout;
  window.setTimeout = (action, ms = 0) => {
    // A long press keeps its length, or a tap on a busy machine would count as one.
    const isPause = ms < LONGEST_PAUSE_MS && window.event?.type !== 'pointerdown';
    return later(action, isPause ? ms / 50 : ms);
  };
}

export class Player {
  /** `atLeisure` keeps the page's own pace. Other options are those of a Playwright context. */
  static async open(browser, server, { phone = false, atLeisure = false, ...options } = {}) {
    const motion = atLeisure ? {} : { reducedMotion: 'reduce' };
    const device = phone ? PHONE : DESKTOP;
    const context = await browser.newContext({ locale: 'en-US', ...device, ...motion, ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    if (!atLeisure) await context.addInitScript(shortenPauses);

    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('console', (message) => {
      // The browser also logs each refused request and lost connection, which tests cause.
      const expected = /Failed to load resource|WebSocket/.test(message.text());
      if (message.type() === 'error' && !expected) faults.push(message.text());
    });
    return Object.assign(new Player(), { server, context, page, phone, faults });
  }

  visit(path) {
    return this.page.goto(path.startsWith('/') ? this.server.url + path : path);
  }

  /** Puts a value in the browser's storage, as the page itself would. */
  async store(name, value) {
    await this.visit('/favicon.svg');
    await this.page.evaluate(
      ([key, text]) => localStorage.setItem(key, text),
      [`redoubt.${name}`, JSON.stringify({ version: 1, value })],
    );
  }

  /** Opens a table that was made through the API, holding its token. */
  async sitAt(table) {
    await this.store('tables', [{ id: table.id, token: table.token }]);
    await this.visit(`/t/${table.id}`);
  }

  /** Waits until a function in the page gives a value. The page's policy forbids `waitForFunction`. */
  async until(find, argument) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(POLL_MS)) {
      const found = await this.page.evaluate(find, argument);
      if (found) return found;
    }
    throw new Error(`the page never came to ${find} for ${argument}`);
  }

  /** The table that the page has open, with the token that the page holds. */
  async table() {
    await this.page.waitForURL(/\/t\/[^/]+$/);
    const id = this.page.url().split('/').pop();
    const token = await this.until((wanted) => {
      const held = JSON.parse(localStorage.getItem('redoubt.tables'))?.value ?? [];
      return held.find((table) => table.id === wanted)?.token;
    }, id);
    return Table.at(this.server, id, token);
  }

  button(name) {
    const open = this.page.locator('dialog[open], body:not(:has(dialog[open]))').last();
    return open.getByRole('button', { name, exact: true });
  }

  click(locator) {
    return locator.click();
  }

  press(name) {
    return this.click(this.button(name));
  }

  /** The first click on the home page: a family's button for this kind of opponent. */
  async openForm(family, opponent) {
    await this.visit('/');
    const card = this.page.getByRole('region', { name: family, exact: true });
    await card.getByRole('button', { name: opponent }).click();
  }

  /** Picks one of a row of choices in the open dialog. */
  choose(name) {
    return this.page.getByRole('radio', { name, exact: true }).check();
  }

  /** Hands in the army that the setup editor shows. */
  ready() {
    return this.press('Ready');
  }

  /** Leaves out what is only said to a screen reader. */
  shown(text) {
    return this.page.getByText(text).and(this.page.locator(':not([data-announcer] *)'));
  }

  sees(text) {
    return this.shown(text).first().waitFor();
  }

  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  /** Waits until a screen reader would say this of the square. */
  seesOn(name, text) {
    return this.page.locator(`[data-square="${name}"][aria-label*="${text}" i]`).waitFor();
  }

  seesUnknownOn(name) {
    return this.unknownPieces().and(this.square(name)).waitFor();
  }

  seesPly(ply) {
    return this.page.locator(`[data-shown-ply="${ply}"]`).waitFor();
  }

  async centreOf(name) {
    return this.square(name).evaluate((element) => {
      element.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
  }

  async tap(...names) {
    for (const name of names) {
      const point = await this.centreOf(name);
      await (this.phone ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point));
    }
  }

  async drag(from, to) {
    await this.page.mouse.move(...(await this.centreOf(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.centreOf(to)), { steps: 3 });
    await this.page.mouse.up();
  }

  /** Waits for the turn at this ply, makes one reckless move by taps, and waits until it is stored. */
  async playBoldly(table, seat) {
    const snapshot = await table.snapshot(seat);
    const { ply } = snapshot.view.state;
    const { from, to, word } = table.bold(snapshot);
    if (from === undefined) return table.play(word);
    await this.page.locator(`[data-shown-ply="${ply}"] .status.active`).waitFor();
    await this.tap(...[...new Set([from, to])].map((square) => table.rules.squares[square].name));
    return table.until(({ view }) => view.state.ply > ply);
  }

  /** The heading and the reason that the page gives for a finished game. */
  async result() {
    const result = this.page.locator('.result');
    return {
      verdict: await result.locator('h1').innerText(),
      reason: await result.locator('p').innerText(),
    };
  }

  /** The squares that are read out as "Blue piece" or "Face-down piece", with no rank. */
  unknownPieces() {
    return this.page.locator('[data-square][aria-label*=" piece"]');
  }
}

/** Plays until the game is over. Each sitting is a player and the table as that player holds it. */
export async function playToTheEnd(...sittings) {
  const seated = new Map();
  for (const [player, table] of sittings) {
    for (const seat of (await table.snapshot()).held) seated.set(seat, { player, table });
  }
  const [[, anyTable]] = sittings;
  for (;;) {
    const last = await anyTable.until(
      ({ view: { state } }) => state.phase === 'over' || seated.has(state.to_move),
    );
    const { phase, to_move: seat } = last.view.state;
    if (phase === 'over') return last;
    await seated.get(seat).player.playBoldly(seated.get(seat).table, seat);
  }
}
