// A host shows 404.html at any address, so that page cannot know where the book is. This script can: it is part of it.

const script = (document.currentScript as HTMLScriptElement).src;

// The page looks for the script in each folder above it, and the nearest book counts.
if (!document.querySelector("link[rel=stylesheet]")) {
  const styles = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: new URL("door.css", script),
  });
  document.head.append(styles);
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[hreflang]")) {
    link.href = new URL(`../../${link.hreflang}/index.html`, script).href;
  }
}

export {};
