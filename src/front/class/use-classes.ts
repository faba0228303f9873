import { classesOn } from "../storage/classes.ts";
import { kept } from "../storage/kept.ts";
import { useStorage } from "../storage/news.tsx";

/** The classes on this device, as they are now. Store a class's `id` and a child's, never a name: deleting a class must remove it. */
export function useClasses() {
  useStorage();
  return classesOn(kept);
}
