// Land Battle Chess and Sea-Land-Air: badges of rank, ships, guns and aircraft.
import { box, chevron, disc, star, type Drawings } from './drawing';
import { FIELD_EMBLEMS } from './field';

function bars(count: number): string {
  const pitch = 30;
  const first = 41 - ((count - 1) * pitch) / 2;
  return Array.from({ length: count }, (_, index) => box(first + index * pitch, 16, 18, 68)).join(
    '',
  );
}

function diamond(x: number, y: number, radius: number): string {
  return `M${x} ${y - radius}l${radius} ${radius}l${-radius} ${radius}l${-radius} ${-radius}z`;
}

export const FORCES_EMBLEMS: Drawings = {
  commander: { ...FIELD_EMBLEMS.general },
  'corps-leader': { solid: star(50, 27, 27) + star(23, 73, 27) + star(77, 73, 27) },
  'division-leader': { solid: star(29, 32, 30) + star(71, 72, 30) },
  'brigade-leader': { solid: star(50, 54, 44) },
  'regiment-leader': { solid: diamond(25, 50, 25) + diamond(77, 50, 25) },
  'battalion-leader': { solid: diamond(50, 50, 34) },
  'company-leader': { solid: bars(2) },
  'platoon-leader': { solid: bars(1) },
  private: { solid: chevron(30) },
  engineer: {
    solid: 'M36 42l22 22L40 84C30 94 16 96 5 95C4 84 6 70 16 60z',
    line: 'M44 56l32-32M68 16L84 32l10-12L80 6z',
  },
  landmine: {
    solid: 'M8 74c0-18 18-30 42-30s42 12 42 30z' + box(2, 79, 96, 11) + box(38, 33, 24, 12),
    line: 'M50 22V8M28 28L18 16M72 28l10-12',
    hole: disc(30, 63, 4.5) + disc(50, 61, 4.5) + disc(70, 63, 4.5),
  },
  battleship: {
    solid: 'M0 64h100L88 86H8zM14 64V52h16v12zM70 64V52h16v12zM34 64V42h6V26h18v16h8v22z',
    line: 'M49 26V10M18 53L3 45M82 53l15-8',
    cut: 'M6 66h88',
  },
  cruiser: {
    solid: 'M0 66h100L86 84H8zM18 66V54h6l-3-20h12l3 20h6l-3-20h12l3 20h4V44h14v22z',
    line: 'M66 44V22M80 60l12-5',
  },
  gunboat: {
    solid: 'M8 64h86L80 84H16zM24 60V46c0-8 6-12 16-12s16 4 16 12v14z',
    line: 'M52 44l32-16',
  },
  destroyer: {
    solid: 'M0 68h58l42-8L84 82H4zM22 68l-4-18h12l4 18zM42 68V50h16l8 18z',
    line: 'M50 50l-4-24',
  },
  submarine: {
    solid: 'M22 48h58c12 0 20 6 20 14s-8 14-20 14H22L10 68L0 78V46l10 10zM42 48l3-16h20l3 16z',
    line: 'M54 32V16h10',
    hole: disc(42, 62, 4.5) + disc(58, 62, 4.5) + disc(74, 62, 4.5),
  },
  artillery: { ...FIELD_EMBLEMS.cannon },
  'anti-aircraft-gun': {
    solid: 'M22 78V62c0-12 10-20 22-20s22 8 22 20v16z' + box(8, 83, 74, 11),
    line: 'M40 46L68 6M56 54l28-40',
    hole: disc(44, 63, 6),
  },
  missile: {
    solid:
      'M95 5c0 16-4 26-12 34L58 64l-2 24l-14-14l-16-16l-14-14l24-2l25-25c8-8 18-12 34-12z' +
      'M22 64l14 14L5 95z',
    cut: 'M62 18l20 20',
  },
  fighter: {
    solid: 'M50 0l8 22v14l38 30v11L58 66v12l13 12v8l-21-5l-21 5v-8l13-12V66L4 77V66l38-30V22z',
  },
  'scout-plane': {
    solid: 'M44 16h12l1 14h35c8 2 8 15 0 17H57l-3 31h16v12H30V78h16l-3-31H8c-8-2-8-15 0-17h35z',
    line: 'M34 9h32',
    hole: disc(20, 38.5, 4.5) + disc(80, 38.5, 4.5),
  },
};
