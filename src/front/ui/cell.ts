import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside the drawing: in storage, in the tab's history, or in a notebook's kernel. */
export interface Cell<Value> {
  get(): Value;
  set(value: Value): void;
  /** Gives the function that stops listening. A listener may also hear when nothing has changed. */
  subscribe(listener: () => void): () => void;
}

export function signal() {
  const listeners = new Set<() => void>();
  return {
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    notify() {
      for (const listener of [...listeners]) listener();
    },
  };
}

export function cell<Value>(value: Value): Cell<Value> {
  const { subscribe, notify } = signal();
  return {
    get: () => value,
    set(next) {
      value = next;
      notify();
    },
    subscribe,
  };
}

export function useCell<Value>(source: Omit<Cell<Value>, "set">): Value {
  const [, setSeen] = useState(source.get);
  useLayoutEffect(() => {
    const look = () => setSeen(source.get);
    look();
    return source.subscribe(look);
  }, [source]);
  return source.get();
}

/** Made once, for as long as the component is drawn. */
export const useOnce = <Value>(make: () => Value) => useState(make)[0];

/** State that belongs to something, such as a step, and is gone once that is replaced. */
export function useStateOf<Value>(owner: unknown) {
  const [held, hold] = useState<{ owner: unknown; value?: Value }>();
  useLayoutEffect(() => hold((now) => (now?.owner === owner ? now : undefined)), [owner]);
  const set = (value?: Value, nextOwner = owner) => hold({ owner: nextOwner, value });
  return [held && held.owner === owner ? held.value : undefined, set] as const;
}

type Events = WindowEventMap & { visibilitychange: Event };

/** Listens to the window while the component is drawn, always with its latest listener. */
export function useWindowEvent<Name extends keyof Events>(
  name: Name,
  listener: (event: Events[Name]) => void,
  capture = false,
) {
  useLayoutEffect(() => {
    addEventListener(name, listener as EventListener, capture);
    return () => removeEventListener(name, listener as EventListener, capture);
  });
}
