import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ChildButton } from "../children/button.tsx";
import type { Deck } from "../projector/deck.ts";
import { ProjectorButton } from "../projector/projector.tsx";
import { SoundSwitch } from "../sound/switch.tsx";
import { Icon, MenuButton, Way } from "../ui/buttons.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { useKit } from "../ui/kit.tsx";
import { OtherLanguages } from "../ui/languages.tsx";

/** What surrounds an exercise that has the screen to itself. */
export interface Surroundings {
  /** How far she has come, in little room. */
  marks: ComponentChildren;
  /** It takes the place of the marks on a large screen, and is in the menu on every screen. */
  strip?: ComponentChildren;
  menu?: ComponentChildren;
}

/** The page is covered, so its ways out are here. */
export function Surround({ title, marks, strip, menu, makeDeck }: Surroundings & { title: string; makeDeck(): Deck }) {
  const { say, book } = useKit();
  const [isInMenu, setInMenu] = useState(false);
  return (
    <>
      <div class="k-ways">
        <a href={`${book}course/index.html`} data-action="to-map" aria-label={say("to-map")} title={say("to-map")}>
          <Icon name="map" />
        </a>
        <ChildButton />
      </div>
      <div class="k-so-far">
        {strip}
        {marks}
      </div>
      <div class="k-tools">
        <ProjectorButton makeDeck={makeDeck} />
        <SoundSwitch />
        <MenuButton onClick={() => setInMenu(true)} />
      </div>
      {isInMenu && (
        <Dialog title={title} onClose={() => setInMenu(false)}>
          {strip}
          {menu}
          <div class="k-buttons k-ways-out">
            <Way href={`${book}index.html`} word="home" />
            <ProjectorButton makeDeck={makeDeck} />
            <OtherLanguages />
          </div>
        </Dialog>
      )}
    </>
  );
}
