// A script of its own, which only the camera loads. It is no module, since a page from a USB stick may not import one.

import { decodeQR } from "qr/decode.js";

declare global {
  interface Window {
    kartelnDecodeQR?: (picture: ImageData) => string | undefined;
  }
}

window.kartelnDecodeQR = (picture) => {
  try {
    return decodeQR(picture, { effort: Number.POSITIVE_INFINITY, timeLimit: 60 });
  } catch {
    return undefined; // Most pictures have no code.
  }
};
