import { getBlob, Refusal } from "./api";

/** Pages' pictures, fetched once and held in memory, since the browser may cache nothing. */
export class Pictures {
  private held = new Map<string, string>();
  private loading = 0;

  /** Each page's source by its key, ready to show. It is empty for one that cannot be drawn. */
  async load(pages: { key: string; picture: string | null }[], scale: number) {
    // In steps, so that dragging the window's edge does not draw every page at every width.
    const dpi = Math.min(600, 24 * Math.ceil(scale * 3 * Math.max(devicePixelRatio, 1.25)));
    const wanted = pages.filter((page) => page.picture !== null);
    this.loading += 1;
    const sources = await Promise.all(
      wanted.map(({ picture }) => (picture ? this.source(`picture/${picture}/${dpi}`) : "")),
    ).finally(() => {
      this.loading -= 1;
    });
    return new Map(wanted.map((page, n) => [page.key, sources[n] ?? ""]));
  }

  keepOnly(sources: Iterable<string>): void {
    const kept = new Set(sources);
    for (const [path, source] of this.loading ? [] : this.held) {
      if (kept.has(source)) continue;
      URL.revokeObjectURL(source);
      this.held.delete(path);
    }
  }

  private async source(path: string): Promise<string> {
    try {
      const source = this.held.get(path) ?? URL.createObjectURL(await getBlob(path));
      this.held.set(path, source);
      return source;
    } catch (error) {
      if (error instanceof Refusal && error.status) return "";
      throw error;
    }
  }
}
