import "./translation.ts";
import { type ComponentChildren, render } from "preact";
import { keepFocus } from "./focus.ts";
import { type Host, WithKit } from "./kit.tsx";

/** Draws a widget into an element, and gives the function that takes it away. */
export function mount(host: Host, widget: ComponentChildren, element: HTMLElement) {
  render(<WithKit host={host}>{widget}</WithKit>, element);
  const stopKeeping = keepFocus(element);
  return () => {
    stopKeeping();
    render(null, element);
  };
}
