import type { GameForm, RuleQuestion } from "../engine/wire.ts";
import { LONGEST_TABLE_NAME, type NamedTable } from "../play/table-link.ts";
import { flag, useKit } from "../ui/kit.tsx";
import { qrCode } from "../ui/qr.tsx";
import { filledIn } from "../ui/words.ts";

/** A table's rules on one page. */
export function Poster({
  form,
  table: { name, rules, french },
  address,
}: {
  form: GameForm;
  table: NamedTable;
  address: URL;
}) {
  const { say, art } = useKit();

  function drawRule({ key, question, usual, answers, number }: RuleQuestion) {
    const value = rules[key];
    const text = number
      ? filledIn(value === 1 ? number.one : number.other, { value })
      : answers.find((answer) => answer.value === value)?.text;
    return (
      <div key={key}>
        <dt>{question}</dt>
        <dd>
          {text} {value !== usual && <span class="badge">{say("unusual")}</span>}
        </dd>
      </div>
    );
  }
  // A code on paper is no use if it leads to a file on one computer.
  const code = address.protocol !== "file:" && qrCode(address.href, say("rules-code"));
  return (
    <article class="own-poster">
      <div class="own-signs">
        {[..."EGHS"].map((suit) => (
          <img key={suit} src={art(suit)} alt="" />
        ))}
      </div>
      <h2 data-long={flag(name.length > LONGEST_TABLE_NAME / 2)}>{name || say("our-table")}</h2>
      <p class="own-motto">{say("how-we-play", { game: form.title })}</p>
      <dl>
        {form.rules.map(drawRule)}
        {french && (
          <div>
            <dt>{say("which-cards")}</dt>
            <dd>{say("french-cards")}</dd>
          </div>
        )}
      </dl>
      {code && (
        <div class="own-scan">
          {code}
          <p>{say("scan-rules")}</p>
        </div>
      )}
    </article>
  );
}
