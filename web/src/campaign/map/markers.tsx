// The signs on the map, each drawn around (0, 0). Good's are pale and bear a sun, and Evil's are
// dark and bear a crescent, so colour is never all that tells them apart.
import './map.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Seat } from '../../api/types';
import { EmblemShape } from '../../art/legends/Emblem';

const SUN =
  'M0-3.6a3.6 3.6 0 110 7.2 3.6 3.6 0 110-7.2M0-8l1.5 3.3h-3zM0 8l-1.5-3.3h3zM8 0L4.7 1.5v-3zM-8 0l3.3-1.5v3zM5.7-5.7L4.4-2.3 2.3-4.4zM-5.7 5.7l1.3-3.4 2.1 2.1zM5.7 5.7L2.3 4.4l2.1-2.1zM-5.7-5.7l3.4 1.3-2.1 2.1z';
const CRESCENT = 'M2-7a7.2 7.2 0 104.6 10A6 6 0 012-7z';
const SWORD = 'M0-10.5l1.4 2.3V4h2v1.4H.8v4H-.8v-4h-2.6V4h2V-8.2z';
const DEVICES = [SUN, CRESCENT];
/** Good builds with pointed roofs, and Evil with spikes. */
const TOWER_TOPS = [
  'M-27-9l8-14 8 14zM11-9l8-14 8 14zM-13-15L0-34l13 19z',
  'M-26-9l-2-14 6 7 3-8 3 8 6-7-2 14zM12-9l-2-14 6 7 3-8 3 8 6-7-2 14zM-11-15l-1-14 7 6 5-12 5 12 7-6-1 14z',
];
const BANNERS = ['M-12-21h24v20a12 12 0 01-24 0z', 'M-12-21h24v34L0 4l-12 9z'];

interface HolderProps {
  holder: Seat;
}

function Device({ holder, y }: HolderProps & { y: number }): JSX.Element {
  return <path class="device" d={DEVICES[holder]} transform={`translate(0 ${y})`} />;
}

export function CastleMarker({ holder, nation }: HolderProps & { nation?: string }): JSX.Element {
  return (
    <g class={`marker holder-${holder} nation-${nation ?? 'none'}`}>
      <path class="walls" d="M-25 16V-9h12v7h3v-13h20v13h3v-7h12v25z" />
      <path class="roofs" d={TOWER_TOPS[holder]} />
      <path class="device" d="M-20.5-3h3v7h-3zM17.5-3h3v7h-3zM-3.5 16v-4a3.5 3.5 0 017 0v4z" />
      <Device holder={holder} y={-3} />
    </g>
  );
}

export function BannerMarker({ holder }: HolderProps): JSX.Element {
  return (
    <g class={`marker holder-${holder}`}>
      <path class="walls" d={BANNERS[holder]} />
      <path class="pole" d="M-15-21h30" />
      <Device holder={holder} y={-7} />
    </g>
  );
}

export function CircleMarker({ terrain }: { terrain: string }): JSX.Element {
  return (
    <g class={`circle-marker land-${terrain}`}>
      <circle r={12} />
      <EmblemShape name={terrain} x={0} y={0} size={15} />
    </g>
  );
}

export function SwordsMarker(): JSX.Element {
  return (
    <g class="swords-marker">
      <circle r={12} />
      <path d={SWORD} transform="rotate(45)" />
      <path d={SWORD} transform="rotate(-45)" />
    </g>
  );
}

const SIGN_BOXES = {
  castle: '-30 -39 60 60',
  banner: '-19 -23 38 38',
  round: '-14 -14 28 28',
};

interface SignProps {
  shape: keyof typeof SIGN_BOXES;
  size?: number;
  children: ComponentChildren;
}

/** A marker off the map, beside words that say the same. */
export function Sign({ shape, size = 24, children }: SignProps): JSX.Element {
  return (
    <svg class="map-sign" viewBox={SIGN_BOXES[shape]} width={size} height={size} aria-hidden="true">
      {children}
    </svg>
  );
}

export function SideSign({ seat, size }: { seat: Seat; size?: number }): JSX.Element {
  return (
    <Sign shape="banner" size={size}>
      <BannerMarker holder={seat} />
    </Sign>
  );
}
