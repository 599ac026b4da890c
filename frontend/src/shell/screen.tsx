import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";

const loaded = new Map<string, Promise<ComponentType>>();

/** Fetches `name.js`, whose default export is the screen, and `name.css`. */
export function loadScreen(name: string): Promise<ComponentType> {
  let screen = loaded.get(name);
  if (!screen) {
    const link = document.createElement("link");
    const styled = new Promise((done) => Object.assign(link, { onload: done, onerror: done }));
    document.head.append(Object.assign(link, { rel: "stylesheet", href: `/static/${name}.css` }));
    const script = `/static/${name}.js`;
    screen = Promise.all([import(script), styled]).then(([module]) => module.default);
    loaded.set(name, screen);
  }
  return screen;
}

export function Screen({ name }: { name: string }) {
  const [shown, setShown] = useState<{ name: string; Component: ComponentType }>();
  useEffect(() => {
    let isWanted = true;
    loadScreen(name).then((Component) => isWanted && setShown({ name, Component }));
    return () => {
      isWanted = false;
    };
  }, [name]);
  return shown?.name === name ? <shown.Component /> : null;
}
