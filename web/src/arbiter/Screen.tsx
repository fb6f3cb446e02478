import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface ScreenProps {
  label: string;
  /** The buttons, which sit at the bottom, under the thumb. */
  actions: ComponentChildren;
  children: ComponentChildren;
}

/** One step of the arbiter. It takes the focus, since the button that led here is gone. */
export function Screen({ label, actions, children }: ScreenProps): JSX.Element {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const first = element.current?.querySelector('input') ?? element.current;
    first?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [label]);
  return (
    <section ref={element} class="screen" aria-label={label} tabIndex={-1}>
      <div class="screen-body">{children}</div>
      <div class="screen-actions">{actions}</div>
    </section>
  );
}

interface ActionProps {
  look?: string;
  disabled?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

/** Ignores the second tap of a double tap, which would land on the next step's button. */
export function Action({ look = '', disabled, onClick, children }: ActionProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${look}`}
      disabled={disabled}
      onClick={({ detail }) => detail !== 2 && onClick()}
    >
      {children}
    </button>
  );
}
