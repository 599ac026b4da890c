import { eventState, gone, headerTools } from "frame";

export function Status() {
  const { busy, progress, old, made } = eventState.value;
  const updating = progress ? `Updating… ${progress}%` : "Updating…";
  const resting = old ? "The pages are old" : `Up to date at ${made}`;
  const text = gone.value ? "Not answering" : busy ? updating : resting;
  return (
    <div class="status">
      {headerTools.value ?? <span class={gone.value ? "alarm" : ""}>{text}</span>}
    </div>
  );
}
