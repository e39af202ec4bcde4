/** Sixteen hex digits. `crypto.randomUUID` is missing on plain HTTP, as on a club's own network. */
export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
