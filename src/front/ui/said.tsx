interface Props {
  said?: string;
  meaning?: string;
  /** What ends the words before their meaning begins. A word that is no call takes a colon. */
  mark?: "!" | ":";
}

/**
 * A call with its meaning beneath, parted for the eye by a line and for the ear by a mark. Either may be missing.
 * Dialect stays dialect, whatever the page is translated into.
 */
export function Said({ said, meaning, mark = "!" }: Props) {
  if (!said) return <span>{meaning}</span>;
  return (
    <>
      <strong class="k-said" lang="de" translate={false}>
        {meaning ? said + mark : said}
      </strong>{" "}
      {meaning && <small class="k-meant">{meaning}</small>}
    </>
  );
}
