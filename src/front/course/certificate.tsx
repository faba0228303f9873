import { type ComponentChildren, createPortal } from "preact";
import { flag, useKit } from "../ui/kit.tsx";
import { Pictures, Star } from "./trail.tsx";

const LONG_NAME = 28;

interface Props {
  name: string;
  feat: string;
  /** The picture. */
  children: ComponentChildren;
}

export function CertificateSheet({ name, feat, children }: Props) {
  const { say, lang } = useKit();
  return (
    <div class="certificate">
      <Pictures class="certificate-suits" of={[..."EGHS"]} />
      <strong>{say("certificate")}</strong>
      <p class="certificate-name" translate={false} data-long={flag(name.length > LONG_NAME)}>
        {name}
      </p>
      <p>{feat}</p>
      <div class="certificate-picture">{children}</div>
      <div>
        <Star />
        <Star />
        <Star />
      </div>
      <p>{say("certificate-date", { date: new Date().toLocaleDateString(lang, { dateStyle: "long" }) })}</p>
    </div>
  );
}

/** For as long as it is drawn, the page prints these sheets and nothing else. */
export const OnPaper = ({ children }: { children: ComponentChildren }) =>
  createPortal(<div class="certificate-sheets">{children}</div>, document.body);
