import { encode } from "uqr";

// A denser code is too fine for a phone to read off a screen.
const LARGEST_VERSION = 25;

/** A QR code of an address, or nothing where the address is too long for one. */
export function qrCode(address: string, label: string) {
  try {
    const { data, size } = encode(address, { ecc: "L", border: 4, maxVersion: LARGEST_VERSION });
    const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return (
      <svg class="k-qr" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} shape-rendering="crispEdges">
        <rect width={size} height={size} fill="#fff" />
        <path d={dots.join("")} fill="#000" />
      </svg>
    );
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
