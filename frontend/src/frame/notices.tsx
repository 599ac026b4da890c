import { signal } from "@preact/signals";
import { Refusal } from "./api";

const SHOWN_MS = 5000;

const notice = signal<{ text: string; isError: boolean } | null>(null);

/** A line at the foot of the window, for a few seconds. */
export function notify(text: string): void {
  const own = { text, isError: false };
  notice.value = own;
  setTimeout(() => {
    if (notice.value === own) notice.value = null;
  }, SHOWN_MS);
}

/** It stays until it is dismissed. */
export function notifyError(error: unknown): void {
  notice.value = { text: explained(error), isError: true };
}

export function explained(error: unknown): string {
  return error instanceof Refusal ? `${error.message} ${error.hint}`.trim() : String(error);
}

export function Notices() {
  const dismiss = () => {
    notice.value = null;
  };
  return (
    <div class="notices" role="status">
      {notice.value && (
        <p class={notice.value.isError ? "failed" : ""}>
          <span>{notice.value.text}</span>
          <button type="button" class="quiet" aria-label="Dismiss" onClick={dismiss}>
            ×
          </button>
        </p>
      )}
    </div>
  );
}
