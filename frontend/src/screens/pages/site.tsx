import { eventState } from "frame";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

/** The frame is sandboxed, so the site has no origin, no cookie and no way into the app. */
export function Site({ address, children }: { address: string; children: ComponentChildren }) {
  const { busy, files } = eventState.value;
  const version = useRef(files);
  if (!busy) version.current = files;
  return (
    <div class="page-stack">
      <header class="bar">
        {children}
        <div class="titles">
          <h1>The Narrator’s site</h1>
          <p class="muted small">
            What a QR code opens, as a phone shows it. Here it saves nothing
          </p>
        </div>
      </header>
      <div class="site" tabIndex={-1}>
        <iframe key={version.current} title="The site" src={address} sandbox="allow-scripts" />
      </div>
    </div>
  );
}
