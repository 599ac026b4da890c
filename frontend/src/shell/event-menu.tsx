import { download, eventState, isAllSaved, mayLeave, mode, notify, notifyError, quit } from "frame";
import { useRef } from "preact/hooks";
import { chooseFiles, chooseOtherEvent } from "./arrivals";
import { offerSequel } from "./sequel";

export function EventMenu() {
  const menu = useRef<HTMLDivElement>(null);
  const title = (
    <>
      <span aria-hidden="true">♦</span>
      <span class="name">{eventState.value.title || "printgen"}</span>
    </>
  );
  const item = (name: string, action: () => Promise<void>) => (
    <button
      type="button"
      class="quiet"
      onClick={() => {
        menu.current?.hidePopover();
        action().catch(notifyError);
      }}
    >
      {name}
    </button>
  );
  return (
    <div class="event-menu">
      <button type="button" class="quiet event-title" popovertarget="event-menu" title="Menu">
        {title}
        <span class="unseen">menu</span>
        <span class="arrow" />
      </button>
      <div ref={menu} id="event-menu" popover="auto">
        {eventState.value.stamp && mode.value === "print" && (
          <p class="muted small">Open for printing alone</p>
        )}
        {item("Open another event", leave)}
        {mode.value === "full" && item("Bring in documents, spreadsheets or a zip…", chooseFiles)}
        {mode.value === "full" && item("Copy entries from another event…", chooseOtherEvent)}
        {mode.value === "full" && item("Save as a zip, to send to someone", saveZip)}
        {mode.value === "full" && item("Start a sequel…", offerSequel)}
        {item("Quit printgen", quit)}
      </div>
    </div>
  );
}

async function leave(): Promise<void> {
  if (await mayLeave()) location.assign("/");
}

async function saveZip(): Promise<void> {
  if (!(await isAllSaved())) throw "Some of what you typed is not saved, so a zip would lack it.";
  await download("zip");
  notify("The zip is among your downloads. It holds every secret.");
}
