import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";

const loaded = new Map<string, Promise<ComponentType | null>>();
let failures = 0;

/** Fetches `name.js`, whose default export is the screen, and `name.css`. Null if it cannot. */
export function loadScreen(name: string): Promise<ComponentType | null> {
  let screen = loaded.get(name);
  if (!screen) {
    const link = document.createElement("link");
    const styled = new Promise((done) => Object.assign(link, { onload: done, onerror: done }));
    document.head.append(Object.assign(link, { rel: "stylesheet", href: `/static/${name}.css` }));
    // A browser remembers an import that failed, so each new try needs a new address.
    const script = `/static/${name}.js${failures ? `?try=${failures}` : ""}`;
    screen = Promise.all([import(script), styled]).then(
      ([module]) => module.default,
      (error) => {
        console.warn(error);
        failures += 1;
        loaded.delete(name);
        link.remove();
        return null;
      },
    );
    loaded.set(name, screen);
  }
  return screen;
}

export function Screen({ name }: { name: string }) {
  const [shown, setShown] = useState<{ name: string; Component: ComponentType | null }>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let isWanted = true;
    loadScreen(name).then((Component) => isWanted && setShown({ name, Component }));
    return () => {
      isWanted = false;
    };
  }, [name, tries]);
  if (shown?.name !== name) return null;
  if (shown.Component) return <shown.Component />;
  return (
    <p class="empty">
      This screen could not be fetched. Check that printgen is running.{" "}
      <button type="button" onClick={() => setTries(tries + 1)}>
        Try again
      </button>
    </p>
  );
}
