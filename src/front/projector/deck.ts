import type { Table } from "../engine/wire.ts";

export interface Slide {
  table: Table;
  heading?: string;
  text?: string;
  /** What the bar shows in place of the deck's title. */
  label?: string;
  /** The heading is a question for the class. */
  asks?: boolean;
  choices?: { label?: string; said?: string; right?: boolean }[];
  /** The cards and places that are the answer. */
  right?: string[];
  /** The seats whose hands it hides. */
  covered?: number[];
}

export interface Deck {
  title: string;
  game: string;
  /** Whose hands the teacher can cover. */
  players: string[];
  /** `flipped` are the seats that the teacher has turned over. */
  slides: ((flipped: number[]) => Slide)[];
  flipped?: number[];
  first: number;
  leave?(slide: number): void;
}

export const deckOfSlides = (title: string, game: string, slides: Slide[], first = 0): Deck => ({
  title,
  game,
  players: [],
  slides: slides.map((slide) => () => slide),
  first,
});
