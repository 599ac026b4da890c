import "./shell/shell.css";
import { FailedCheck, hasQuit, listen, Notices } from "frame";
import { render } from "preact";
import { EventFrame } from "./shell/event-frame";
import { Screen } from "./shell/screen";

const isStart = document.documentElement.dataset.page === "start";

function App() {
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

// The cookie now holds the key, which is better kept out of sight.
history.replaceState(null, "", location.pathname + location.hash);
if (!isStart) {
  document.addEventListener("visibilitychange", listen);
  listen();
}
render(<App />, document.getElementById("app") as HTMLElement);
