// Starts Pyodide with cardbook and its packages. It runs in the worker, and under Node while the site is built.

/** @import { Archive, Bundle, Manifest, SiteFiles } from "../types.js" */
import { gunzipSync } from "./fflate.js";

const PACKAGES = "/packages";

/** @param {Promise<Uint8Array<ArrayBuffer>>} zipped */
async function inflated(zipped) {
  const stream = new Blob([await zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Makes a bundle's files, which call `content` when the first of them is read.
 * Emscripten's own lazy files would each make a request as soon as Python asked for their size.
 * @param {any} FS
 * @param {Bundle} bundle
 * @param {() => Uint8Array} content
 */
function mount(FS, bundle, content) {
  /** @type {Uint8Array | undefined} */
  let bytes;
  let [end, made] = [0, ""];
  for (const [name, size] of Object.entries(bundle.files)) {
    const [path, start] = [`${PACKAGES}/${name}`, end];
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (folder !== made) FS.mkdirTree(folder);
    [end, made] = [end + size, folder];
    const get = () => {
      bytes ??= content();
      return bytes.subarray(start, start + size);
    };
    Object.defineProperties(FS.create(path, 0o444), { usedBytes: { value: size }, contents: { get } });
  }
}

/**
 * @param {any} FS
 * @param {Archive} archive
 * @param {(url: string) => Uint8Array} content
 */
function mountInPieces(FS, { path, size, pieceSize, urls }, content) {
  /** @type {Uint8Array[]} */
  const pieces = [];
  /** @type {(stream: unknown, buffer: Uint8Array, offset: number, length: number, position: number) => number} */
  const read = (_, buffer, offset, length, position) => {
    if (position >= size) return 0;
    const [at, start] = [Math.floor(position / pieceSize), position % pieceSize];
    pieces[at] ??= content(urls[at]);
    const part = pieces[at].subarray(start, start + length);
    buffer.set(part, offset);
    return part.length;
  };
  const node = FS.create(`${PACKAGES}/${path}`, 0o444);
  Object.assign(node, { usedBytes: size, stream_ops: { ...node.stream_ops, read } });
}

/**
 * @param {SiteFiles} site
 * @param {(url: string) => void} [onMissing] Told of a bundle that could not be fetched when it was needed.
 * @returns {Promise<any>} Pyodide.
 */
export async function startPython(site, onMissing) {
  /** @type {Manifest} */
  const { runtime, lock, stdlib, bundles, archives } = JSON.parse(
    new TextDecoder().decode(await site.read("engine.json")),
  );
  const early = Promise.all(bundles.map((one) => (one.atStart ? inflated(site.read(one.url)) : null)));
  const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => import(`../../${runtime}${name}`));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(scripts);
  const pyodide = await loadPyodide({
    indexURL: site.locate(runtime),
    lockFileContents: lock,
    packageBaseUrl: site.locate(runtime),
    stdLibURL: site.locate(stdlib),
    createPyodideModule,
    env: { PYTHONPATH: PACKAGES, PYDANTIC_DISABLE_PLUGINS: "1" },
  });
  const contents = await early;
  /** @param {string} url */
  const late = (url) => {
    try {
      return gunzipSync(site.readNow(url));
    } catch (error) {
      onMissing?.(url);
      throw error;
    }
  };
  for (const [at, bundle] of bundles.entries())
    mount(pyodide.FS, bundle, () => contents[at] ?? late(bundle.url));
  for (const archive of archives) mountInPieces(pyodide.FS, archive, late);
  // Imports and drawings make many objects and little garbage.
  pyodide.runPython("import gc, importlib; gc.set_threshold(400_000); importlib.invalidate_caches()");
  return pyodide;
}
