import "./shell/shell.css";
import { FailedCheck, hasQuit, keepKey, keepRunning, listen, Notices } from "frame";
import { render } from "preact";
import { EventFrame } from "./shell/event-frame";
import { Screen } from "./shell/screen";

const isStart = document.documentElement.dataset.page === "start";

// Popovers are the newest feature that the app needs, in each of the three engines.
const isTooOld = !("popover" in HTMLElement.prototype);

function App() {
  if (isTooOld) {
    return (
      <main class="farewell">
        <h1>This browser is too old for printgen</h1>
        <p>Update it. printgen needs Safari 17, Firefox 125, or Chrome or Edge 114, or later.</p>
      </main>
    );
  }
  if (hasQuit.value) {
    return (
      <main class="farewell">
        <h1>printgen has stopped</h1>
        <p>You can close this tab.</p>
      </main>
    );
  }
  return (
    <>
      {isStart ? <Screen name="start" /> : <EventFrame />}
      <FailedCheck />
      <Notices />
    </>
  );
}

// An older browser may lack what these use, and would then show nothing at all.
if (!isTooOld) {
  keepKey();
  keepRunning();
  if (!isStart) {
    document.addEventListener("visibilitychange", listen);
    listen();
  }
}
render(<App />, document.getElementById("app") as HTMLElement);
