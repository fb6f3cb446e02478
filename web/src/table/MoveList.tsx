import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { GameEvent } from '../api/types';
import { t } from '../text';
import { useWorded } from '../text/loading';
import { IconButton } from '../ui/Icon';
import { pliesOf, roundsOf } from './plies';
import type { Ply } from './plies';
import type { History } from './useHistory';

function plyForKey(key: string, { ply, lastPly }: History): number | undefined {
  return { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: lastPly }[key];
}

function useStepKeys(history: History): void {
  useEffect(() => {
    function step(event: KeyboardEvent): void {
      const ply = plyForKey(event.key, history);
      const inControl =
        event.target instanceof Element && event.target.closest('dialog, select, input, textarea');
      if (ply === undefined || inControl || event.defaultPrevented) return;
      if (event.altKey || event.metaKey) return;
      event.preventDefault();
      history.goTo(ply);
    }
    addEventListener('keydown', step);
    return () => removeEventListener('keydown', step);
  }, [history]);
}

export function StepButtons({ history }: { history: History }): JSX.Element {
  const { ply, lastPly, goTo } = history;
  const steps = [
    { icon: 'first', to: 0, possible: ply > 0 },
    { icon: 'back', to: ply - 1, possible: ply > 0 },
    { icon: 'forward', to: ply + 1, possible: ply < lastPly },
    { icon: 'last', to: lastPly, possible: ply < lastPly },
  ] as const;
  useStepKeys(history);
  return (
    <div class="toolbar">
      {steps.map(({ icon, to, possible }) => (
        <IconButton
          key={icon}
          icon={icon}
          label={t(`moves.${icon}`)}
          disabled={!possible}
          onClick={() => goTo(to)}
        />
      ))}
    </div>
  );
}

/** Scrolls the list alone: scrollIntoView would move the page, and a phone's board with it. */
function reveal(list: HTMLElement, ply: number): void {
  const round = list.querySelector(`[data-ply="${ply}"]`)?.parentElement;
  list.scrollTop = round ? round.offsetTop - (list.clientHeight - round.offsetHeight) / 2 : 0;
}

interface Props {
  log: GameEvent[];
  history: History;
  describe: (ply: Ply) => ComponentChildren;
}

function entriesOf(rounds: Ply[][], current: number, describe: Props['describe']): JSX.Element[] {
  return rounds.map((round, index) => (
    <li key={index}>
      <span class="moves-number">{index + 1}</span>
      {round.map((ply) => (
        <button
          key={ply.number}
          type="button"
          tabIndex={-1}
          data-ply={ply.number}
          aria-current={ply.number === current}
        >
          {describe(ply)}
        </button>
      ))}
    </li>
  ));
}

export function MoveList({ log, history, describe }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const { ply } = history;
  const rounds = useMemo(() => roundsOf(pliesOf(log)), [log]);
  // A long game has thousands of entries, which picking up a piece should not draw again.
  const entries = useWorded(() => entriesOf(rounds, ply, describe), [rounds, ply, describe]);
  useLayoutEffect(() => {
    if (list.current) reveal(list.current, ply);
  }, [ply]);

  function pick({ target }: MouseEvent): void {
    const entry = target instanceof Element ? target.closest('button') : null;
    if (entry) history.goTo(Number(entry.dataset.ply));
  }

  return (
    <ol ref={list} class="moves" aria-label={t('moves.title')} tabIndex={0} onClick={pick}>
      {entries}
    </ol>
  );
}
