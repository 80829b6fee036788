import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface MenuProps {
  label: string;
  primary?: boolean;
  children: ComponentChildren;
}

/** Closes on Escape, on a click or focus outside, and when one of its items is chosen. */
export function Menu({ label, primary, children }: MenuProps) {
  const ref = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const done = new AbortController();
    const close = (event: Event): void => {
      const menu = ref.current;
      if (!menu?.open || !(event.target instanceof Element)) return;
      const chosen = event.type === "click" && event.target.closest(".menu-item") !== null;
      const ended = event instanceof KeyboardEvent ? event.key === "Escape" : chosen;
      if (ended) menu.querySelector("summary")?.focus();
      if (ended || !menu.contains(event.target)) menu.open = false;
    };
    for (const type of ["click", "focusin", "keydown"])
      addEventListener(type, close, { signal: done.signal });
    return () => done.abort();
  }, []);
  return (
    <details class="menu" ref={ref}>
      <summary class={primary ? "button primary" : "button"}>{label}</summary>
      <div class="menu-list">{children}</div>
    </details>
  );
}

interface MenuItemProps {
  label: string;
  hint?: string;
  disabled?: boolean;
  onClick(): void;
}

export function MenuItem({ label, hint, disabled, onClick }: MenuItemProps) {
  return (
    <button class="menu-item" disabled={disabled} onClick={onClick}>
      {label}
      {hint && <small>{hint}</small>}
    </button>
  );
}
