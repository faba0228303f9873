import assert from "node:assert/strict";
import { test } from "node:test";
import { ANIMALS } from "../engine/wire.ts";
import { entriesOf } from "../shelf/entries.ts";
import { backupOf, bringChildBack, restore } from "./backup.ts";
import { addChild, childrenOn, chooseAnimal, placeInUse, removeChild } from "./children.ts";
import { deviceWith, match } from "./device.test.ts";
import { storesIn } from "./kept.ts";
import { onShelf, putAway } from "./shelf.ts";
import { openArea } from "./store.ts";

const progress = (...stars) => ({ format: 1, stars, words: {} });
const starsOn = (stores) =>
  childrenOn(stores).map(({ animal, place }) => [animal, ...(stores.of(place).progress.get()?.stars ?? [])].join(" "));
const putAside = (stores, place) => onShelf(stores.of(place), "match").map((item) => item.match.record);
const unasked = () => assert.fail("there is no doubt");
const always = (answer) => async () => answer;

/** Each child has a star, a match and a match on the shelf, all named after her and the device. */
function tablet(name, ...others) {
  const device = deviceWith();
  const { stores } = device;
  const places = ["", ...others.map((animal) => addChild(stores, animal))];
  for (const [index, place] of places.entries()) {
    const hers = stores.of(place);
    hers.progress.set(progress(name + index));
    hers.match("bieten").set(match(name + index));
    putAway(hers, { kind: "match", game: "bieten", match: match(`old ${name}${index}`) });
  }
  putAway(stores, { kind: "table", link: name });
  return { ...device, places };
}

test("released progress is the fox's, and stays under its key", () => {
  const { texts, stores } = deviceWith({ "karteln.progress": progress("a") });
  assert.deepEqual([starsOn(stores), Object.keys(texts)], [["fox a"], ["karteln.progress"]]);
  addChild(stores, "owl");
  chooseAnimal(stores, "", "bear");
  assert.deepEqual([starsOn(stores), JSON.parse(texts["karteln.progress"])], [["bear a", "owl"], progress("a")]);
});

test("stores follow the child, and only the shelf's matches are hers", () => {
  const { stores, places } = tablet("a", "owl");
  let place = "";
  const following = storesIn(stores.area, () => place);
  const underWay = following.match("bieten");
  place = places[1];
  assert.deepEqual([following.progress.get().stars, underWay.get().record], [["a1"], "a1"]);
  assert.deepEqual([putAside(stores, ""), putAside(stores, place)], [["old a0"], ["old a1"]]);
  assert.equal(onShelf(following, "table").length, 1);
  // With no game known, all that she can see is listed as unreadable.
  const owners = entriesOf(following, [], "en").map(({ key }) => stores.ownerOf(key));
  assert.deepEqual(owners.sort(), [place, place, undefined]);
});

for (const index of [0, 1]) {
  test(`removing child ${index} takes only what is hers, and bringing her back undoes it`, () => {
    const { texts, stores, places } = tablet("a", "owl");
    const before = { ...texts };
    const values = removeChild(stores, places[index]);
    assert.deepEqual(starsOn(stores), [["owl a1"], ["fox a0"]][index]);
    assert.deepEqual([placeInUse(stores), onShelf(stores, "table").length], [places[1 - index], 1]);
    assert.equal(JSON.stringify(texts).includes(`a${index}\\"`), false);
    assert.equal(bringChildBack(stores, places[index], values), true);
    assert.deepEqual({ ...texts }, before);
  });
}

test("a child whom a backup has brought back already is not brought back twice", async () => {
  const { stores } = tablet("a", "owl");
  const backup = backupOf(stores);
  stores.progress.set(progress("a0", "later"));
  const values = removeChild(stores, "");
  await restore(stores, backup, unasked);
  bringChildBack(stores, "", values);
  assert.deepEqual(starsOn(stores), ["owl a1", "fox a0 later"]);
});

test("an unused device gets every child as she was", async () => {
  const { stores } = deviceWith({ "karteln.settings": { format: 1, sound: true } });
  assert.equal(await restore(stores, backupOf(tablet("a", "owl", "hare").stores), unasked), "restored");
  assert.deepEqual(starsOn(stores), ["fox a0", "owl a1", "hare a2"]);
});

test("a backup finds each child again after they have swapped animals", async () => {
  const { stores, places } = tablet("a", "owl");
  stores.playing.set({ format: 1, child: places[1] });
  const backup = backupOf(stores);
  stores.playing.set({ format: 1, child: "" });
  for (const [index, animal] of ["owl", "fox"].entries()) {
    chooseAnimal(stores, places[index], animal);
    stores.of(places[index]).progress.set(progress(`new${index}`));
  }
  stores.of(places[1]).match("bieten").set(match("newer"));
  await restore(stores, backup, unasked);
  assert.deepEqual([starsOn(stores), placeInUse(stores)], [["owl a0 new0", "fox a1 new1"], ""]);
  assert.deepEqual([putAside(stores, ""), putAside(stores, places[1]).sort()], [["old a0"], ["a1", "old a1"]]);
});

for (const [theirs, ours, isSame, expected] of [
  [["owl"], ["hare"], false, ["fox b0", "hare b1", "bear a0", "owl a1"]],
  [["owl"], ["hare"], true, ["fox a0 b0", "hare b1", "owl a1"]],
  [["owl"], ["owl"], true, ["fox a0 b0", "owl a1 b1"]],
  // A device's only child has the keys from before there were children.
  [[], ["hare"], true, ["fox a0 b0", "hare b1"]],
  [[], ["hare"], false, ["fox b0", "hare b1", "owl a0"]],
  [[], [], true, ["fox a0 b0"]],
  [[], [], false, ["fox b0", "owl a0"]],
]) {
  test(`fox,${theirs} onto fox,${ours}, called the same: ${isSame}. It asks only the first time`, async () => {
    const backup = backupOf(tablet("a", ...theirs).stores);
    const { texts, stores } = tablet("b", ...ours);
    assert.equal(await restore(stores, backup, always(isSame)), "restored");
    assert.deepEqual(starsOn(stores), expected);
    for (const { place } of childrenOn(stores)) {
      const hers = stores.of(place);
      const matches = [hers.match("bieten").get().record, ...putAside(stores, place)];
      const hadStars = hers.progress.get().stars.flatMap((star) => [star, `old ${star}`]);
      assert.deepEqual(matches.sort(), hadStars.sort());
    }
    const once = { ...texts };
    assert.equal(await restore(stores, backup, unasked), "restored");
    assert.deepEqual({ ...texts }, once);
  });
}

test("a question that is closed restores nothing", async () => {
  const { texts, stores } = tablet("b");
  const before = { ...texts };
  assert.equal(await restore(stores, backupOf(tablet("a", "owl").stores), always(undefined)), "not-restored");
  assert.deepEqual({ ...texts }, before);
});

test("a thirteenth child is numbered, not lost", async () => {
  const { stores } = tablet("b", ...ANIMALS.slice(1));
  await restore(stores, backupOf(tablet("a").stores), always(false));
  const { animal, twin, stars } = childrenOn(stores)[12];
  assert.deepEqual([animal, twin, stars], ["fox", 2, 1]);
});

for (const [trouble, text] of [
  ["damaged", "{torn"],
  ["newer", '{"format":2}'],
]) {
  test(`a ${trouble} animal hides no child and no star, here or in a backup`, async () => {
    const { texts, stores, places } = tablet("a", "owl");
    const { animal } = stores.of(places[1]);
    Object.assign(texts, { [animal.key]: text, "karteln.playing": text });
    assert.deepEqual([starsOn(stores), animal.trouble(), placeInUse(stores)], [["fox a0", "fox a1"], trouble, ""]);
    const other = deviceWith();
    await restore(other.stores, backupOf(stores), unasked);
    assert.deepEqual(starsOn(other.stores), ["fox a0", "owl a1"]);
    chooseAnimal(stores, places[1], "hare");
    assert.deepEqual([starsOn(stores)[1], texts[animal.key] === text], ["hare a1", trouble === "newer"]);
    for (const device of [texts, other.texts])
      assert.ok(Object.values(device).some((value) => value === text || value.includes(JSON.stringify(text))));
  });
}

test("with blocked storage, children last as long as the page", () => {
  const stores = storesIn(openArea(() => assert.fail("blocked")));
  const owl = stores.of(addChild(stores, "owl"));
  owl.progress.set(progress("a"));
  assert.deepEqual([starsOn(stores), owl.animal.trouble()], [["fox", "owl a"], "unsaved"]);
});
