// Converts between bytes and base64.

/** @param {string} base64 */
export function decodeBase64(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** @param {Uint8Array} bytes */
export function encodeBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * Decompress what the export has packed.
 * @param {string} packed
 */
export function unpack(packed) {
  return new Response(new Blob([decodeBase64(packed)]).stream().pipeThrough(new DecompressionStream("deflate")));
}
