import "./cast.css";
import { address, link } from "frame";
import { Ask } from "./ask";
import { Casting } from "./casting";
import { Send } from "./send";

const STEPS = [
  { id: "ask", name: "Ask for sign-ups", Step: Ask },
  { id: "cast", name: "Cast the players", Step: Casting },
  { id: "send", name: "Send", Step: Send },
] as const;

export default function Players() {
  const shown = STEPS.find(({ id }) => id === address.value.parts[0]) ?? STEPS[1];
  return (
    <div class="cast-screen">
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
