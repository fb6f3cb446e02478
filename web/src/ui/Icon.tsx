import type { JSX } from 'preact';

// Strokes on a 24-unit grid.
const PATHS = {
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  first: 'M18 5l-7 7 7 7M6 5v14',
  last: 'M6 5l7 7-7 7M18 5v14',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4 4L19 7',
  settings:
    'M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 100 6 3 3 0 000-6M8 14a3 3 0 100 6 3 3 0 000-6',
  computer: 'M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3',
  link: 'M10 14l4-4M11 7l2-2a4.2 4.2 0 016 6l-2 2M13 17l-2 2a4.2 4.2 0 01-6-6l2-2',
  people:
    'M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2.5 20a6.5 6 0 0113 0M16 4.5a3.4 3.4 0 010 6M18 14.5a6 6 0 013.5 5.5',
  flag: 'M6 21V4M6 4h13l-3 4.5L19 13H6',
  draw: 'M5 9h14M5 15h14',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  open: 'M3 19V5h6l2 3h10v11z',
  turn: 'M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4',
  book: 'M12 6C10 4.5 7 4 3 4v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2v14',
  swords: 'M4 4l14 14M20 4L6 18M14 19l5-5M10 19l-5-5M18 18l2 2M6 18l-2 2',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
  hidden: 'M3 9c4 7 14 7 18 0M12 14v4M7 13l-2 3.5M17 13l2 3.5',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  talk: 'M4 5h16v11H10l-4 4v-4H4z',
  again: 'M20 12a8 8 0 11-3-6.2L20 9M20 4v5h-5',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  globe: 'M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, disabled, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="button quiet icon-button"
      title={label}
      aria-label={label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
