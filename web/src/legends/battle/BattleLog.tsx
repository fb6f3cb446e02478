import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Rules } from '../../api/types';
import type { History } from '../../table/useHistory';
import { t } from '../../text';
import { useWorded } from '../../text/loading';
import { sideName } from './sight';
import { sumText, type Line, type Turn } from './story';

export function lineText({ text, encounter }: Line): string {
  const [attacker, defender] = encounter?.fighters ?? [];
  if (!attacker?.sum.length || !defender) return text;
  return t('legends.log.sums', {
    attacker: sumText(attacker.sum),
    defender: sumText(defender.sum),
    text,
  });
}

function entriesOf(rules: Rules, story: readonly Turn[], current: number): JSX.Element[] {
  return story
    .filter(({ lines }) => lines.length > 0)
    .map(({ number, seat, lines }) => (
      <li key={number}>
        <span class="chronicle-turn muted">
          {number > 0 && t('legends.log.heading', { number, side: sideName(rules, seat) })}
        </span>
        <div>
          {lines.map((line, index) => (
            <button
              key={index}
              type="button"
              tabIndex={-1}
              class={`line-${line.kind}`}
              data-ply={line.ply}
              aria-current={line.ply === current}
            >
              {lineText(line)}
            </button>
          ))}
        </div>
      </li>
    ));
}

interface Props {
  rules: Rules;
  story: readonly Turn[];
  history: History;
}

export function BattleLog({ rules, story, history }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const current = history.inPast ? history.ply : -1;
  const entries = useWorded(() => entriesOf(rules, story, current), [rules, story, current]);

  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    function reveal(box: HTMLElement): void {
      const line = box.querySelector<HTMLElement>('[aria-current="true"]');
      if (line) box.scrollTop = line.offsetTop - box.clientHeight / 2;
      else if (current < 0) box.scrollTop = box.scrollHeight;
    }
    // The panel above grows and shrinks, and the latest line should stay in view.
    const observer = new ResizeObserver(() => reveal(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [entries, current]);

  function pick({ target }: MouseEvent): void {
    const entry = target instanceof Element ? target.closest('button') : null;
    if (entry) history.goTo(Number(entry.dataset.ply));
  }

  return (
    <ol
      ref={list}
      class="chronicle small"
      aria-label={t('legends.log.title')}
      tabIndex={0}
      onClick={pick}
    >
      {entries}
    </ol>
  );
}
