import { encode } from "uqr";
import { h } from "./dom.js";

// A denser code is too fine for a phone to read off a screen.
const LARGEST_VERSION = 25;

/**
 * A QR code of an address, or nothing where the address is too long for one.
 * @param {string} address
 * @param {string} label
 */
export function drawQrCode(address, label) {
  let code;
  try {
    code = encode(address, { ecc: "L", border: 4, maxVersion: LARGEST_VERSION });
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
  const dots = code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${code.size} ${code.size}" shape-rendering="crispEdges">` +
    `<rect width="100%" height="100%" fill="#fff"/><path d="${dots.join("")}"/></svg>`;
  return h("img", { class: "k-qr", src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: label });
}
