import type { JSX } from 'preact';

/** Each name stands apart, since a name may itself hold a comma. */
export function NameList({ names, label }: { names: string[]; label?: string }): JSX.Element {
  return (
    <ul class="event-names" aria-label={label}>
      {names.map((name, index) => (
        <li key={index}>{name}</li>
      ))}
    </ul>
  );
}
