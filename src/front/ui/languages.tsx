/** The page's own switch is covered. It still does the work, since it carries the reader's place along. */
export function OtherLanguages() {
  return [...document.querySelectorAll<HTMLAnchorElement>("a.language-switch")].map((link) => (
    <a
      key={link.lang}
      class="k-button k-language"
      href={link.href}
      lang={link.lang}
      hreflang={link.lang}
      onClick={(event) => {
        event.preventDefault();
        link.click();
      }}
    >
      {link.textContent}
    </a>
  ));
}
