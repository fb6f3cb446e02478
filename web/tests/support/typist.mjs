// A player with a keyboard and a screen reader, and no pointer.
import assert from 'node:assert/strict';
import { Player } from './player.mjs';

const MOST_KEYS = 120;

/** Runs in the page. Keeps all that the live regions are given, and makes a fault of any pointer. */
function listen() {
  window.heard = [];
  addEventListener('pointerdown', () => console.error('a pointer was used'), true);
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (!target.matches?.('[aria-live][data-announcer]')) continue;
      window.heard.push(...[...addedNodes].map((line) => line.textContent));
    }
  }).observe(document, { subtree: true, childList: true });
}

/** Runs in the page: the arrow that leads from the focus toward a square, or null once it is there. */
function arrowToward(square) {
  const [here, there] = [document.activeElement, square].map((cell) =>
    cell.getBoundingClientRect(),
  );
  const [right, down] = [there.x - here.x, there.y - here.y];
  if (square === document.activeElement) return null;
  if (Math.abs(down) > Math.abs(right)) return down > 0 ? 'ArrowDown' : 'ArrowUp';
  return right > 0 ? 'ArrowRight' : 'ArrowLeft';
}

export class Typist extends Player {
  static async open(...args) {
    const typist = Object.assign(new Typist(), await Player.open(...args));
    await typist.context.addInitScript(listen);
    return typist;
  }

  async type(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses Tab, or Shift and Tab, until the element has the focus. */
  async tabTo(locator) {
    await locator.waitFor();
    for (let presses = 0; presses < MOST_KEYS; presses++) {
      const key = await locator.evaluate((element) => {
        if (element === document.activeElement) return null;
        const order = element.compareDocumentPosition(document.activeElement);
        return order & Node.DOCUMENT_POSITION_FOLLOWING ? 'Shift+Tab' : 'Tab';
      });
      if (key === null) return;
      await this.type(key);
    }
    assert.fail(`Tab never reaches ${locator}`);
  }

  async click(locator) {
    await this.tabTo(locator.and(this.page.locator(':not(:disabled)')));
    await this.type('Enter');
  }

  async goTo(name) {
    await this.tabTo(this.page.locator('[data-square][tabindex="0"]'));
    for (let presses = 0; presses < MOST_KEYS; presses++) {
      const key = await this.square(name).evaluate(arrowToward);
      if (key === null) return;
      await this.type(key);
    }
    assert.fail(`the arrows never reach ${name}`);
  }

  async tap(...names) {
    for (const name of names) {
      await this.goTo(name);
      await this.type('Enter');
    }
  }

  /** What a screen reader calls the element that has the focus. */
  focused() {
    return this.page.evaluate(() => {
      const element = document.activeElement;
      return element === document.body ? null : (element.ariaLabel ?? element.textContent);
    });
  }

  /** Waits for an announcement that holds this text, and returns all of it. */
  hears(text) {
    return this.until((wanted) => window.heard.findLast((each) => each.includes(wanted)), text);
  }

  heard() {
    return this.page.evaluate(() => window.heard);
  }
}
