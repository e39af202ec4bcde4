// A browser lets a page make a noise only once its user has done something there.

/** @param {() => void} listener Called within each click or key that counts as such. */
export function onGesture(listener) {
  /** @param {Event} event */
  const heard = ({ isTrusted }) => {
    if (isTrusted && (navigator.userActivation?.isActive ?? true)) listener();
  };
  for (const input of ["click", "keydown"]) addEventListener(input, heard, true);
}
