// The question that stands between files that failed their check and the printer or a player.
import { signal } from "@preact/signals";
import type { Fault } from "./api-types";

export const failedCheck = signal<{ faults: Fault[]; answer: (goOn: boolean) => void } | null>(
  null,
);

/** Show the faults. It is true once the storyteller has accepted them, and false if they stop. */
export function askToGoOn(faults: Fault[]): Promise<boolean> {
  failedCheck.value?.answer(false);
  return new Promise((resolve) => {
    const answer = (goOn: boolean) => {
      failedCheck.value = null;
      resolve(goOn);
    };
    failedCheck.value = { faults, answer };
  });
}
