import {
  address,
  eventState,
  go,
  gone,
  isTyping,
  link,
  type Mode,
  mode,
  problemsShown,
  toGuide,
} from "frame";
import { useEffect, useRef } from "preact/hooks";
import { Arrivals } from "./arrivals";
import { BrokenVetoes, WhoseCast } from "./cast-notices";
import { EventMenu } from "./event-menu";
import { FormatChoice } from "./format-choice";
import { ProblemsPanel, Tally, toggleProblems } from "./problems-panel";
import { NoRunChosen, RunChoice } from "./run-choice";
import { loadScreen, Screen } from "./screen";
import { Sequel } from "./sequel";
import { Status } from "./status";

const NAMES = {
  write: "Write",
  play: "Will it play?",
  cast: "Players",
  pages: "Pages",
  print: "Print",
  tonight: "Tonight",
};
/** The page of the guide that Help opens from each screen. */
const GUIDE_PAGES: Record<keyof typeof NAMES, string> = {
  write: "writing",
  play: "will-it-play",
  cast: "players",
  pages: "pages",
  print: "printing",
  tonight: "tonight",
};
/** An event opens on the first. */
const SCREENS: Record<Mode, (keyof typeof NAMES)[]> = {
  full: ["write", "play", "cast", "pages", "print", "tonight"],
  print: ["print", "pages", "tonight"],
};

/** Where the reader was in each screen, so that its tab leads back there. */
const lastAddresses = new Map<string, string>();

export function EventFrame() {
  const main = useRef<HTMLElement>(null);
  const { stamp, title, errors, run } = eventState.value;
  const screens = stamp ? SCREENS[mode.value] : [];
  const screen = screens.find((name) => name === address.value.screen);
  const isOfOneRun = screen === "cast" || screen === "print";
  if (screen) lastAddresses.set(screen, link(screen, address.value.parts));

  useEffect(() => {
    if (!screen && screens[0]) go(link(screens[0]), true);
  }, [screen, screens[0]]);
  // All of them at once, so that each still opens if the server goes.
  useEffect(() => screens.forEach(loadScreen), [screens[0]]);
  useEffect(() => {
    const parts = [screen && NAMES[screen], title, "printgen"].filter(Boolean);
    document.title = `${errors ? "(!) " : ""}${parts.join(" · ")}`;
  }, [screen, title, errors]);
  useEffect(() => {
    const onKey = (event: KeyboardEvent) =>
      event.key === "p" && !isTyping(event) && toggleProblems();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return (
    <div class="frame">
      <button type="button" class="skip" onClick={() => main.current?.focus()}>
        Skip the header
      </button>
      <header class="top">
        <EventMenu />
        <nav aria-label="Screens">
          {screens.map((name) => (
            <a
              key={name}
              href={lastAddresses.get(name) ?? link(name)}
              aria-current={name === screen ? "page" : undefined}
            >
              {NAMES[name]}
            </a>
          ))}
        </nav>
        <RunChoice />
        <Status />
        <a class="button quiet help-link" {...toGuide(screen ? GUIDE_PAGES[screen] : "trouble")}>
          Help
        </a>
        <Tally />
      </header>
      {gone.value && <Gone />}
      <FormatChoice />
      {mode.value === "full" && eventState.value.runs.length > 0 && <WhoseCast />}
      {isOfOneRun && <NoRunChosen />}
      <BrokenVetoes />
      {mode.value === "full" && <Arrivals />}
      <Sequel />
      <div class="beneath">
        <main ref={main} tabIndex={-1}>
          {screen && <Screen key={isOfOneRun ? run : ""} name={screen} />}
        </main>
        {problemsShown.value && <ProblemsPanel />}
      </div>
    </div>
  );
}

function Gone() {
  return (
    <p class="note error banner" role="alert">
      {gone.value?.status ? (
        <span>
          {gone.value.message} <a href="/">Go to the start page</a>
        </span>
      ) : (
        "printgen is not answering, so what you see may be old. Start it again."
      )}
    </p>
  );
}
