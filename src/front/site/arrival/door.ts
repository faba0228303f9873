// Leads from the top page to the edition in the browser's language.

const links = [...document.querySelectorAll<HTMLAnchorElement>("a[hreflang]")];
const wanted = navigator.languages.map((tag) =>
  links.find(({ hreflang }) => hreflang === tag.split("-")[0].toLowerCase()),
);
location.replace((wanted.find(Boolean) ?? links[0]).href + location.search + location.hash);

export {};
