import type { JSX } from 'preact';
import type { Seat } from '../../api/types';
import { translation } from './chart';
import type { Plot } from './chart';
import { BannerMarker, CastleMarker, CircleMarker, SwordsMarker } from './markers';

const LINE_LETTERS = 10;
/** A longer line is cut; the territory's card has the whole name. */
const MOST_LETTERS = 13;
const NAME_TOP = 23;

function clipped(line: string): string {
  const letters = Array.from(line);
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join('')}…` : line;
}

/** One line, or two that are as even as its words allow. */
function linesOf(name: string): string[] {
  const words = name.split(' ');
  if (name.length <= LINE_LETTERS || words.length === 1) return [clipped(name)];
  const longest = (lines: string[]): number => Math.max(...lines.map((line) => line.length));
  const splits = words
    .slice(1)
    .map((_, index) => [words.slice(0, index + 1).join(' '), words.slice(index + 1).join(' ')]);
  return (splits.sort((a, b) => longest(a) - longest(b))[0] ?? []).map(clipped);
}

interface Props {
  plot: Plot;
  holder: Seat;
  contested: boolean;
}

/** What stands on a territory: its castle or its holder's banner, its circle, and its name. */
export function PlotMarks({ plot, holder, contested }: Props): JSX.Element {
  const { name, castle, circle } = plot.territory;
  return (
    <g transform={translation(plot.centre)}>
      <g transform="translate(0 -10)">
        {castle ? (
          <CastleMarker holder={holder} nation={castle.nation} />
        ) : (
          <BannerMarker holder={holder} />
        )}
      </g>
      {circle && (
        <g transform={castle ? 'translate(34 -4)' : 'translate(28 -12)'}>
          <CircleMarker terrain={circle} />
        </g>
      )}
      {contested && (
        <g transform={castle ? 'translate(-34 -4)' : 'translate(-28 -12)'}>
          <SwordsMarker />
        </g>
      )}
      <text class={`map-name on-${holder}`} y={NAME_TOP}>
        {linesOf(name).map((line, index) => (
          <tspan key={index} x={0} dy={index > 0 ? '1em' : undefined}>
            {line}
          </tspan>
        ))}
      </text>
    </g>
  );
}
