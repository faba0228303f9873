import { kept } from "../storage/kept.ts";
import { useCell } from "../ui/cell.ts";

export function progressNow() {
  const { stars = [], words = {} } = kept.progress.get() ?? {};
  return { format: 1 as const, stars, words };
}

export function useProgress() {
  useCell(kept.progress);
  return progressNow();
}

export function giveStar(stage: string) {
  const progress = progressNow();
  kept.progress.set({ ...progress, stars: [...new Set([...progress.stars, stage])] });
}

export function noteWord(word: string, known: boolean) {
  const progress = progressNow();
  kept.progress.set({ ...progress, words: { ...progress.words, [word]: known ? (progress.words[word] ?? 0) + 1 : 0 } });
}

export const clearProgress = () => kept.progress.set({ format: 1, stars: [], words: {} });
