/** engine.json, which scripts/build_web.py writes. URLs are relative to the site. */
export interface Manifest {
  runtime: string;
  lock: object;
  stdlib: string;
  bundles: Bundle[];
  archives: Archive[];
}

/** A zip, of which only the pieces that are read are fetched. Each is a gzip of `pieceSize` bytes of it. */
export interface Archive {
  path: string;
  size: number;
  pieceSize: number;
  urls: string[];
}

/** A gzip of its files, end to end. `files` gives each one's path and size, in order. */
export interface Bundle {
  url: string;
  atStart: boolean;
  files: Record<string, number>;
}

/** How the site's files are read: over HTTP in a browser, and from disk while the site is built. */
export interface SiteFiles {
  locate(url: string): string;
  read(url: string): Promise<Uint8Array<ArrayBuffer>>;
  readNow(url: string): Uint8Array<ArrayBuffer>;
}

/** What the page asks of the worker. `signal` is a blob's URL, which the page revokes to interrupt it. */
export type Task = { signal: string } & ({ method: string; url: string; body: Blob } | { build: string });

export interface Answer {
  status: number;
  headers: [string, string][];
  body: Blob | null;
  /** The name of a build that the request has asked for, which is the worker's next task. */
  build?: string;
}

export interface Progress {
  text: string;
  fraction: number;
}

/** What the worker tells the page. After `crash`, it is of no more use. */
export type Report = { answer: Answer } | { progress: Progress } | { crash: string; fetched: boolean };
