// Runs before a page is drawn. The class hides each deal's transcript until its widget is ready, and goes again if
// the page's script does not arrive.

const { classList } = document.documentElement;
classList.add("scripted");
addEventListener(
  "error",
  ({ target }) => target === document.getElementById("script") && classList.remove("scripted"),
  true,
);

export {};
