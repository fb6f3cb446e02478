import './map.css';
import type { JSX } from 'preact';
import { useEffect, useId, useMemo, useRef, useState } from 'preact/hooks';
import type { CampaignMap, TerritoryId } from '../../api/campaign';
import type { Seat } from '../../api/types';
import { t } from '../../text';
import { describeTerritory } from '../words';
import { Bridges } from './Bridges';
import { CELL, chartOf, plotOf, plotToward, translation } from './chart';
import type { Chart, Point } from './chart';
import { outlineOf } from './coast';
import { CastleMarker } from './markers';
import { PlotMarks } from './PlotMarks';
import { Sea } from './Sea';

const PHONE = '(max-width: 559px) and (orientation: portrait)';
/** A map with more cells than fit at this size scrolls. */
const LEAST_CELL_PX = 44;
const ARROWS: Partial<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

function useOnPhone(): boolean {
  const query = useMemo(() => matchMedia(PHONE), []);
  const [matches, setMatches] = useState(query.matches);
  useEffect(() => {
    const follow = (): void => setMatches(query.matches);
    query.addEventListener('change', follow);
    return () => query.removeEventListener('change', follow);
  }, [query]);
  return matches;
}

interface Props {
  map: CampaignMap;
  /** As at the start, without them. */
  holders?: Seat[];
  targets?: TerritoryId[];
  /** Where the battle in hand is fought. */
  battleground?: TerritoryId;
  /** It has just changed hands. */
  taken?: TerritoryId;
  selected?: TerritoryId;
  /** Without it the map is only a picture. */
  onSelect?: (id: TerritoryId) => void;
}

interface Drawing {
  chart: Chart;
  outlines: string[];
  sea: JSX.Element;
  bridges: JSX.Element;
}

function useDrawing(map: CampaignMap, upright: boolean): Drawing {
  return useMemo(() => {
    const chart = chartOf(map, upright);
    const outlines = chart.plots.map((plot) => outlineOf(chart, plot));
    const sea = <Sea chart={chart} outlines={outlines} />;
    return { chart, outlines, sea, bridges: <Bridges map={map} chart={chart} /> };
  }, [map, upright]);
}

/** The territories as buttons. One is a stop for Tab, and the arrow keys reach the others. */
function Buttons({ drawing, ...props }: Props & { drawing: Drawing }): JSX.Element {
  const { map, holders, targets = [], battleground, selected, onSelect } = props;
  const { chart, outlines } = drawing;
  const group = useRef<SVGGElement>(null);
  const [focused, setFocused] = useState<TerritoryId | undefined>(undefined);
  const tabStop = focused ?? selected ?? targets[0] ?? battleground ?? 1;

  function onKeyDown(event: KeyboardEvent, id: TerritoryId): void {
    const step = ARROWS[event.key];
    if (!step && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!step) onSelect?.(id);
    const next = step && plotToward(chart, plotOf(chart, id), step)?.territory.id;
    if (!next) return;
    setFocused(next);
    group.current?.querySelector<SVGElement>(`[data-territory="${next}"]`)?.focus();
  }

  return (
    <g ref={group}>
      {map.territories.map((territory, index) => {
        const { id, home } = territory;
        const holder = holders?.[index] ?? home;
        const role = targets.includes(id) ? 'target' : id === battleground ? 'battleground' : null;
        return (
          <path
            key={id}
            class="map-button"
            d={outlines[index]}
            role="button"
            tabindex={id === tabStop ? 0 : -1}
            aria-label={describeTerritory(territory, holder, role)}
            aria-pressed={id === selected}
            data-territory={id}
            onClick={() => onSelect?.(id)}
            onKeyDown={(event) => onKeyDown(event, id)}
          />
        );
      })}
    </g>
  );
}

export function MapView(props: Props): JSX.Element {
  const { map, holders, targets = [], battleground, taken, selected, onSelect } = props;
  const onPhone = useOnPhone();
  const drawing = useDrawing(map, onPhone && map.width > map.height);
  const { chart, outlines, sea, bridges } = drawing;
  const hatch = useId();
  const land = useId();
  const holderAt = (index: number): Seat => holders?.[index] ?? map.territories[index]?.home ?? 0;
  const contested = battleground === undefined ? targets : [battleground];
  const outlineOfAll = (ids: TerritoryId[]): string => ids.map((id) => outlines[id - 1]).join('');
  const heldBy = (seat: Seat): string => outlines.filter((_, at) => holderAt(at) === seat).join('');
  const style = {
    '--map-aspect': chart.width / chart.height,
    minWidth: `${Math.round((chart.width / CELL) * LEAST_CELL_PX)}px`,
  };

  return (
    <div class="map-frame">
      <svg
        class={chart.upright ? 'map upright' : 'map'}
        viewBox={`0 0 ${chart.width} ${chart.height}`}
        style={style}
        role={onSelect ? 'group' : 'img'}
        aria-label={t('campaign.mapOf', { title: map.title })}
      >
        <pattern id={hatch} width={7} height={7} patternUnits="userSpaceOnUse">
          <path class="map-hatch" d="M-1 8l9-9M-1 1l2-2M6 8l2-2" />
        </pattern>
        <clipPath id={land}>
          <path d={outlines.join('')} />
        </clipPath>
        {sea}
        <g aria-hidden="true">
          <path class="map-land of-0" d={heldBy(0)} />
          <path class="map-land of-1" d={heldBy(1)} />
          <path d={heldBy(1)} fill={`url(#${hatch})`} />
          <path class="map-shading" d={outlines.join('')} clip-path={`url(#${land})`} />
          <path class="map-borders" d={outlines.join('')} />
          {taken && <path key={taken} class="map-taken" d={outlineOfAll([taken])} />}
          <path class="map-contested" d={outlineOfAll(contested)} />
          {selected && <path class="map-selected" d={outlineOfAll([selected])} />}
          {bridges}
          {chart.plots.map((plot, index) => (
            <PlotMarks
              key={index}
              plot={plot}
              holder={holderAt(index)}
              contested={contested.includes(plot.territory.id)}
            />
          ))}
        </g>
        {onSelect && <Buttons {...props} drawing={drawing} />}
      </svg>
    </div>
  );
}

const THUMBNAIL_MARKER = 'scale(1.5) translate(0 6)';

/** The islands and castles alone, as a small picture. */
export function MapThumbnail({ map }: { map: CampaignMap }): JSX.Element {
  const { chart, outlines, sea, bridges } = useDrawing(map, false);
  const viewBox = `0 0 ${chart.width} ${chart.height}`;
  return (
    <svg class="map thumbnail" viewBox={viewBox} aria-hidden="true">
      {sea}
      {map.territories.map(({ id, home }) => (
        <path key={id} class={`map-land of-${home}`} d={outlines[id - 1]} />
      ))}
      {bridges}
      {chart.plots.map(({ territory: { id, castle, home }, centre }) => (
        <g key={id} transform={`${translation(centre)} ${THUMBNAIL_MARKER}`}>
          {castle && <CastleMarker holder={home} nation={castle.nation} />}
        </g>
      ))}
    </svg>
  );
}
