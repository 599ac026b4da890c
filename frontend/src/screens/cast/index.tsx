import "./cast.css";
import { address, go, link } from "frame";
import { useEffect } from "preact/hooks";
import { Ask } from "./ask";
import { Casting, droppedTable, TABLES } from "./casting";
import { Send } from "./send";

const STEPS = [
  { id: "ask", name: "Ask for sign-ups", Step: Ask },
  { id: "cast", name: "Cast the players", Step: Casting },
  { id: "send", name: "Send", Step: Send },
] as const;

export default function Players() {
  const shown = STEPS.find(({ id }) => id === address.value.parts[0]) ?? STEPS[1];
  useDroppedTables();
  return (
    <div class="cast-screen" onClickCapture={ignoreSecondClick}>
      <nav class="steps" aria-label="Steps">
        {STEPS.map(({ id, name }, index) => (
          <a key={id} href={link("cast", [id])} aria-current={id === shown.id ? "step" : undefined}>
            <b>{index + 1}</b> {name}
          </a>
        ))}
      </nav>
      <h1>{shown.name}</h1>
      <shown.Step />
    </div>
  );
}

/** By the second click of two, another button may have taken the first one's place. */
function ignoreSecondClick(event: MouseEvent): void {
  const control = (event.target as Element).closest("button, .part label");
  if (event.detail > 1 && control) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** A table that is dropped anywhere in the window is taken for the sign-ups. */
function useDroppedTables(): void {
  useEffect(() => {
    const onDrop = (event: DragEvent) => {
      const [file, ...more] = event.dataTransfer?.files ?? [];
      if (!file || more.length || !TABLES.some((kind) => file.name.toLowerCase().endsWith(kind))) {
        return;
      }
      event.preventDefault();
      event.stopPropagation();
      droppedTable.value = file;
      go(link("cast", ["cast"]));
    };
    addEventListener("drop", onDrop, true);
    return () => removeEventListener("drop", onDrop, true);
  }, []);
}
