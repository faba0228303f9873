import { useMemo } from "preact/hooks";
import { setLink } from "../sets/link.ts";
import type { TaskSet } from "../sets/set.ts";
import { useKit } from "../ui/kit.tsx";
import { qrCode } from "../ui/qr.tsx";

/** A set's address, that address as one would type it, and its QR code if it fits into one. */
export function useSetCode(set: TaskSet) {
  const { say, book = "" } = useKit();
  const link = setLink(set, new URL(book, location.href).href);
  return useMemo(
    () => ({ address: new URL(link), typed: link.replace(/^https:\/\//, ""), code: qrCode(link, say("set-code")) }),
    [link],
  );
}
