import assert from "node:assert/strict";
import { test } from "node:test";
import { namesIn, readList } from "./names.ts";

function read(text, choice = {}) {
  const list = readList(text);
  return namesIn(list, { ...list.guess, ...choice }).names;
}

const THREE = ["Anna Huber", "Jürgen Maier", "Ayşe Öztürk"];

const LISTS = {
  lines: "Anna Huber\r\n\r\n  Jürgen   Maier \r\nAyşe Öztürk\r\n",
  "lines that end in commas": "Anna Huber,\nJürgen Maier,\nAyşe Öztürk",
  "one line": "Anna Huber, Jürgen Maier und Ayşe Öztürk.",
  "a line that was wrapped": "Anna Huber, Jürgen Maier,\nAyşe Öztürk",
  "semicolons between turned names": "Huber, Anna; Maier, Jürgen; Öztürk, Ayşe",
  numbering: "Klasse 2b\n1. Anna Huber\n2) Jürgen Maier\n(3) Ayşe Öztürk\nSumme: 3",
  bullets: "Meine Kinder:\n• Anna Huber\n- Jürgen Maier\n* Ayşe Öztürk",
  "bullets from Word": "Klasse 2b\n\uf0b7\tAnna Huber\n\uf0b7\tJürgen Maier\n\uf0b7\tAyşe Öztürk",
  turned: "Huber, Anna\nMaier, Jürgen\nÖztürk, Ayşe",
  "turned under one heading": "Name\n1. Huber, Anna\n2. Maier, Jürgen\n3. Öztürk, Ayşe",
  "turned under two": "Name, Vorname\nHuber, Anna\nMaier, Jürgen\nÖztürk, Ayşe",
  quoted: '"Huber, Anna",2018-03-12\n"Maier, Jürgen",2018-04-01\n"Öztürk, Ayşe",2017-12-24',
  "a stray quote": '"Anna Huber\nJürgen Maier\n„Ayşe Öztürk“',
  "sorted surnames": "1\tHuber\tAnna\tw\n2\tMaier\tJürgen\tm\n3\tÖztürk\tAyşe\tw",
  "unsorted first names": "Anna;Huber;12.03.2018\nJürgen;Maier;01.04.2018\nAyşe;Öztürk;24.12.2017",
  "a school's export": `\ufeffGrundschule am Inn;;;;\n\nNr.;Name;Vorname;Adresse;Name der Mutter
1;Huber;Anna;"Dorfstr. 4\n94032 Passau";Eva\n;;;;\n2;Maier;Jürgen;Am Anger 1;Ute\nNr.;Name;Vorname;Adresse;Name der Mutter\n3;Öztürk;Ayşe;;Elif`,
  "English headings": "Town,First name,Last name\nRegen,Anna,Huber\nCham,Jürgen,Maier\nHof,Ayşe,Öztürk",
  "a town beside whole names": "Anna Huber\tRegen\nJürgen Maier\tCham\nAyşe Öztürk\tHof",
  "facts in the same cell": "Anna Huber 12.03.2018\nJürgen Maier (Allergie)\nAyşe Öztürk Dorfstraße 4",
  "columns of spaces": "1  Huber    Anna    12.03.2018\n2  Maier    Jürgen  01.04.2018\n3  Öztürk   Ayşe    24.12.2017",
  "a Markdown table":
    "| Name | Mail |\n|---|---|\n| Anna Huber | a@b.de |\n| Jürgen Maier | |\n| Ayşe Öztürk | c@d.de |",
  ornaments: "Anna Huber ✅\n<b>Jürgen Maier</b>\nAyşe Öztürk\0 👩‍🔧",
  "a Mac's umlauts": THREE.join("\n").normalize("NFD"),
};

for (const [name, text] of Object.entries(LISTS)) test(`reads ${name}`, () => assert.deepEqual(read(text), THREE));

test("keeps names as they are, and two children of one name", () => {
  const names = [
    "Anna",
    "Anna",
    "Anna 2",
    "Ben K.",
    "Jean-Luc D’Angelo",
    "Mia von der Au",
    "Олена",
    "محمد",
    "Lea Stand",
  ];
  assert.deepEqual(read(names.join("\n")), names);
  assert.deepEqual(read("Huber\tAnna\nKind\tBen\nMaier\tCem"), ["Anna Huber", "Ben Kind", "Cem Maier"]);
});

test("tells when it has guessed, and takes another reading", () => {
  const text = "Anna, Ben\nCem, Dora";
  assert.equal(readList(text).isClear, false);
  assert.equal(readList(LISTS["a school's export"]).isClear, true);
  assert.deepEqual(read(text), ["Ben Anna", "Dora Cem"]);
  assert.deepEqual(read(text, { each: "cell" }), ["Anna", "Ben", "Cem", "Dora"]);
  assert.deepEqual(read(LISTS.turned, { last: undefined }), ["Anna", "Jürgen", "Ayşe"]);
});

test("no reading keeps a birthday, an address or a telephone number", () => {
  const text =
    "Anna;12.03.2018;Dorfstr. 4;94032 Passau;0851/123;a@b.de\nBen;1. April 2018;Am Anger 12;94209 Regen;;c@d.de";
  assert.deepEqual(readList(text).columns, [{ index: 0, heading: undefined, sample: "Anna, Ben" }]);
  assert.deepEqual(read(text, { each: "cell" }), ["Anna", "Ben"]);
});

test("lists the lines that it leaves out", () => {
  const list = readList("Klasse 2b\nName\nAnna\n12345\nBen");
  assert.deepEqual(namesIn(list, list.guess), { names: ["Anna", "Ben"], leftOut: ["Klasse 2b", "Name", "12345"] });
});
