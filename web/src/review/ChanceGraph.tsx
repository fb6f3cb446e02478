// The winning chances over the whole game. It is also the replay's slider.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { History } from '../table/useHistory';
import { t } from '../text';
import type { TurningPoint } from './api';

const HEIGHT = 100;

interface Props {
  history: History;
  /** One seat's, from ply 0. */
  chances: readonly number[];
  points: readonly TurningPoint[];
  /** Where the slider stands, in words. */
  valueText: string;
}

/** Each ply is fetched, so a drag waits for one position before it asks for the next. */
function useScrubbing(history: History): [number, (ply: number) => void] {
  const [wanted, setWanted] = useState<number | null>(null);
  const arrived = history.shown.view.state.ply === history.ply;
  useEffect(() => {
    if (wanted === null || !arrived) return;
    history.goTo(wanted);
    setWanted(null);
  }, [wanted, arrived, history]);
  return [wanted ?? history.ply, setWanted];
}

export function ChanceGraph({ history, chances, points, valueText }: Props): JSX.Element {
  const [ply, scrub] = useScrubbing(history);
  const width = Math.max(history.lastPly, 1);
  const line = chances.map((chance, x) => `${x},${HEIGHT * (1 - chance)}`).join(' ');
  const area = `0,${HEIGHT} ${line} ${Math.max(chances.length - 1, 0)},${HEIGHT}`;
  const across = (at: number): string => `${(100 * at) / width}%`;

  return (
    <div class="chance-graph">
      <div class="chance-plot" aria-hidden="true">
        <svg viewBox={`0 0 ${width} ${HEIGHT}`} preserveAspectRatio="none">
          <polygon class="chance-area" points={area} />
          <line class="chance-even" x2={width} y1={HEIGHT / 2} y2={HEIGHT / 2} />
          <polyline class="chance-line" points={line} />
        </svg>
        {points.map(({ ply: at, verdict }) => (
          <span
            key={at}
            class={`chance-dot ${verdict}`}
            style={{ left: across(at - 1), bottom: `${100 * (chances[at - 1] ?? 0)}%` }}
          />
        ))}
      </div>
      <input
        type="range"
        max={history.lastPly}
        value={ply}
        aria-label={t('study.slider')}
        aria-valuetext={valueText}
        onInput={(event) => scrub(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
