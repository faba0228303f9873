import { render } from "preact";
import { wordsIn } from "../ui/words.ts";
import { type Book, type Hit, queryOf, search } from "./search-ranking.ts";
import { fits, folded } from "./search-words.ts";

const EXCERPT = { before: 60, length: 190 };
const WORD = /([\p{L}\p{N}’]+)/gu;

export function showSearch() {
  const holder = document.getElementById("search-results");
  const typed = new URLSearchParams(location.search).get("q")?.trim();
  if (!holder || !typed) return;
  const say = wordsIn(holder);
  for (const box of document.getElementsByName("q")) box.setAttribute("value", typed);
  const book: Book = { pages: Reflect.get(window, "searchIndex"), spellings: Reflect.get(window, "searchSpellings") };
  if (!book.pages) return render(<p role="alert">{say("no-index")}</p>, holder);
  const query = queryOf(typed, say("endings"));
  const hits = search(book, query);
  render(
    <>
      <p role="status" class="search-summary">
        {say(["none", "one"][hits.length] ?? "many", { query: typed, count: hits.length })}
      </p>
      <ul class="search">
        {hits.map((hit) => (
          <Result key={hit.section} hit={hit} stems={query.stems} soundsAlike={say("alike")} />
        ))}
      </ul>
    </>,
    holder,
  );
}

function Result({ hit, stems, soundsAlike }: { hit: Hit; stems: string[]; soundsAlike: string }) {
  const { page, section, alike } = hit;
  const [anchor, heading, text] = section;
  const [top] = page.sections;
  const trail = [page.chapter, section !== top && top[1], alike && soundsAlike].filter(Boolean).join(" › ");
  return (
    <li>
      {trail && <small>{trail}</small>}
      <a href={section === top ? page.address : `${page.address}#${anchor}`}>{heading}</a>
      <Excerpt text={text} stems={stems} />
    </li>
  );
}

/** The words around the first that fits, with those that fit marked. */
function Excerpt({ text, stems }: { text: string; stems: string[] }) {
  const found = (piece: string) => stems.some((stem) => fits(folded(piece), stem));
  const first = [...text.matchAll(WORD)].find(([word]) => found(word))?.index ?? 0;
  const start = text.lastIndexOf(" ", first - EXCERPT.before) + 1;
  const end = `${text} `.indexOf(" ", Math.min(start + EXCERPT.length, text.length));
  const pieces = text.slice(start, end).split(WORD);
  return (
    <p class="context">
      {start > 0 && "… "}
      {pieces.map((piece) => (found(piece) ? <mark>{piece}</mark> : piece))}
      {end < text.length && " …"}
    </p>
  );
}
