import { useLayoutEffect, useState } from "preact/hooks";
import { BookLink } from "../ui/buttons.tsx";
import { useKit } from "../ui/kit.tsx";
import { device, type Store } from "./store.ts";

/** Draws the component again whenever anything that is stored changes, here or in another tab. */
export function useStorage() {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => device.subscribe(() => setChanges((changes) => changes + 1)), []);
}

/** Says so where a value cannot be read, or the reader's work is not being saved. */
export function StorageNews({ of }: { of: Pick<Store<unknown>, "trouble"> }) {
  useStorage();
  const { say } = useKit();
  const trouble = of.trouble();
  return (
    <div class="k-stored" aria-live="polite">
      {trouble && (
        <p class="k-error" data-trouble={trouble}>
          {say(`stored-${trouble}`)} {trouble === "damaged" && <BookLink page="own/shelf.html" word="shelf" />}
        </p>
      )}
    </div>
  );
}
