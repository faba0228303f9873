import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ANIMALS } from "../engine/wire.ts";
import { classStore, type ListedClass, type Pupil, type SchoolClass } from "../storage/classes.ts";
import { kept } from "../storage/kept.ts";
import { Action, Button } from "../ui/buttons.tsx";
import { Dialog, useAsking } from "../ui/dialog.tsx";
import { TextField } from "../ui/inputs.tsx";
import { useKit } from "../ui/kit.tsx";
import { Menu } from "./menu.tsx";
import { LONGEST_NAME } from "./names.ts";
import { tidy } from "./pasted-table.ts";
import { Pasting } from "./pasting.tsx";
import { deleteClass, removePupil, withNames } from "./roster.ts";
import { called, Who } from "./who.tsx";

/** The children of a class, and all that changes them. */
export function Children({ of }: { of: ListedClass }) {
  const { say } = useKit();
  const { id, ...stored } = of;
  const [question, isSure] = useAsking();
  const [open, setOpen] = useState<Pupil | "adding" | "naming">();
  const close = () => setOpen(undefined);
  function keep(changed: SchoolClass) {
    classStore(kept, id).set(changed);
    close();
  }
  async function remove(child: Pupil) {
    close();
    if (await isSure(say("ask-remove", { name: called(child) }), "yes-remove")) removePupil(kept, id, child);
  }
  async function discard() {
    if (await isSure(say("ask-delete", { name: of.name, count: of.children.length }), "yes-delete"))
      deleteClass(kept, id);
  }
  return (
    <div class="class-part">
      <div class="k-buttons">
        <Action word="print-cards" main off={of.children.length === 0} onClick={() => print()} />
        <Action word="add-children" icon="plus" onClick={() => setOpen("adding")} />
      </div>
      <p class="k-hint">{say("about-cards")}</p>
      <ul class="class-children">
        {of.children.map((child) => (
          <li key={child.id}>
            <Button data-key={child.id} aria-haspopup="dialog" onClick={() => setOpen(child)}>
              <Who child={child} />
            </Button>
          </li>
        ))}
      </ul>
      <div class="k-buttons">
        <Action word="rename-class" onClick={() => setOpen("naming")} />
        <Action word="delete-class" onClick={discard} />
      </div>
      {open === "adding" && (
        <Dialog title={say("add-children")} onClose={close}>
          <Pasting present={of.children} onKeep={(names) => keep(withNames(stored, names))} onCancel={close} />
        </Dialog>
      )}
      {open === "naming" && (
        <Dialog title={say("rename-class")} onClose={close}>
          <Naming label={say("class-name")} name={of.name} onKeep={(name) => keep({ ...stored, name })} />
        </Dialog>
      )}
      {typeof open === "object" && (
        <Dialog title={say("child-number", { number: open.number })} onClose={close}>
          <Naming
            label={say("child-name")}
            name={open.name}
            onKeep={(name) =>
              keep({
                ...stored,
                children: of.children.map((child) => (child.id === open.id ? { ...open, name } : child)),
              })
            }
            onRemove={() => remove(open)}
          >
            <Menu
              label={say("child-animal")}
              options={ANIMALS.map((value) => ({ value: value as string, label: say(`animal.${value}`) }))}
              chosen={open.animal}
              onChange={(animal) => setOpen({ ...open, animal })}
            />
          </Naming>
        </Dialog>
      )}
      {question}
    </div>
  );
}

interface NamingProps {
  label: string;
  name: string;
  onKeep(name: string): void;
  onRemove?(): void;
  children?: ComponentChildren;
}

function Naming({ label, name, onKeep, onRemove, children }: NamingProps) {
  const [typed, setTyped] = useState(name);
  const keep = () => tidy(typed) && onKeep(tidy(typed));
  function submit(event: Event) {
    event.preventDefault();
    keep();
  }
  return (
    <form class="class-part" spellcheck={false} onSubmit={submit}>
      <TextField label={label} value={typed} longest={LONGEST_NAME} onChange={setTyped} />
      {children}
      <div class="k-buttons">
        <Action word="keep-name" main off={!tidy(typed)} onClick={keep} />
        {onRemove && <Action word="remove-child" onClick={onRemove} />}
      </div>
    </form>
  );
}

/** On paper only: a card to cut out for each child. */
export function Cards({ of }: { of: ListedClass }) {
  const { say, picture } = useKit();
  return (
    <div class="class-cards">
      {of.children.map(({ id, number, name, animal }) => (
        <div key={id}>
          <img src={picture(`animals/${animal}`)} alt="" />
          <b>{number}</b>
          <small>{say(`animal.${animal}`)}</small>
          <small>{of.name}</small>
          <strong>{name}</strong>
        </div>
      ))}
    </div>
  );
}
