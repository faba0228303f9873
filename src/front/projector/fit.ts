const SMALLEST_TEXT = 0.6;

/** A table is planned for a room of about this many square pixels, and magnified with all its words. */
const PLANNED_AREA = 780 * 480;

export function fillFrame(table: HTMLElement, { clientWidth, clientHeight }: HTMLElement) {
  const zoom = Math.max(1, Math.sqrt((clientWidth * clientHeight) / PLANNED_AREA));
  table.style.width = `${Math.floor(clientWidth / zoom)}px`;
  table.style.height = `${Math.floor(clientHeight / zoom)}px`;
  table.style.scale = String(zoom);
}

/** Shrinks a text that is too long for its box. */
export function fitText(box: HTMLElement) {
  for (let size = 1; size >= SMALLEST_TEXT; size -= 0.05) {
    box.style.setProperty("--k-text", String(size));
    if (box.scrollHeight <= box.clientHeight) return;
  }
}
