// In pixels. The table lays itself out differently at each, and one of them fills the screen best.
const TABLE_WIDTHS = [340, 420, 570, 620, 680, 740, 800, 880, 960, 1060, 1200];
const SMALLEST_TEXT = 0.6;

/** A seated table is planned for a room of about this many square pixels, and magnified with all its words. */
const PLANNED_AREA = 780 * 480;

export function fillFrame(table: HTMLElement, { clientWidth, clientHeight }: HTMLElement) {
  const zoom = Math.max(1, Math.sqrt((clientWidth * clientHeight) / PLANNED_AREA));
  table.style.width = `${Math.floor(clientWidth / zoom)}px`;
  table.style.height = `${Math.floor(clientHeight / zoom)}px`;
  table.style.scale = String(zoom);
}

/** Makes a loose table as large as its frame allows. */
export function fitTable(table: HTMLElement, frame: HTMLElement) {
  const fits = TABLE_WIDTHS.map((width) => {
    table.style.width = `${width}px`;
    // Sizes come rounded, and a zoom would magnify the error.
    const zoom = Math.min(frame.clientWidth / (table.scrollWidth + 1), frame.clientHeight / (table.offsetHeight + 1));
    return { width, zoom, card: (table.querySelector(".k-slot")?.clientWidth ?? 1) * zoom };
  });
  const { width, zoom } = fits.reduce((best, fit) => (fit.card > best.card ? fit : best));
  table.style.width = `${width}px`;
  table.style.scale = String(zoom);
}

/** Shrinks a text that is too long for its box. */
export function fitText(box: HTMLElement) {
  for (let size = 1; size >= SMALLEST_TEXT; size -= 0.05) {
    box.style.setProperty("--k-text", String(size));
    if (box.scrollHeight <= box.clientHeight) return;
  }
}
