/** Fetches the cards that the reader has not scrolled to yet, which Safari would leave out of a printout. */
export function fetchPictures() {
  for (const picture of document.querySelectorAll("img[data-art]")) picture.removeAttribute("loading");
}
