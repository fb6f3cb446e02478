import type { ComponentChildren, JSX } from 'preact';

interface Props {
  hint: string;
  /** Its control has the class `tool-control`, and a tap anywhere on the card presses it. */
  children: ComponentChildren;
}

export function Tool({ hint, children }: Props): JSX.Element {
  return (
    <div class="tool card">
      {children}
      <p class="muted small">{hint}</p>
    </div>
  );
}
