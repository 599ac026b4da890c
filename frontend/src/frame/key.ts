// The key that every route asks for. A cookie would go to every port on this computer, so the key
// is kept in local storage, which belongs to one port.
import { signal } from "@preact/signals";

const STORED = "key";

export const appKey = signal("");

/** Takes the key out of the address, and follows the one that a later run gives to another tab. */
export function keepKey(): void {
  const given = new URLSearchParams(location.search).get("key");
  if (given) localStorage.setItem(STORED, given);
  history.replaceState(null, "", location.pathname + location.hash);
  const read = () => {
    appKey.value = localStorage.getItem(STORED) ?? appKey.value;
  };
  read();
  addEventListener("storage", read);
  addEventListener("pageshow", read);
}
