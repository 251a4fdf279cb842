// The service worker's copy of the site. It holds one version, and takes in no file of any other.

/** @type {{ version: string, files: Record<string, string> }} Each file's SHA-256, from the build. */
const SITE = JSON.parse("SITE_FILES");
const SCOPE = new URL(".", location.href).href;
const FRONT_PAGE = "index.html";
/** Sites on one host share their caches. */
const COPY_PREFIX = `cardbook ${new URL(SCOPE).pathname} `;
const COPY = COPY_PREFIX + SITE.version;
const COMPLETE = "copy-is-complete";
const FETCHES_AT_ONCE = 4;

/**
 * Some hosts add to a page as they serve it, so that is known by the version that it names.
 * @param {string} path
 * @param {Response} response
 */
async function isThisVersion(path, response) {
  if (!response.ok) return false;
  if (path === FRONT_PAGE) return (await response.clone().text()).includes(SITE.version);
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === SITE.files[path];
}

/**
 * From an older copy or the browser's HTTP cache if it is unchanged, and otherwise from the host.
 * @param {string} path
 */
async function fetchFile(path) {
  const url = new URL(path === FRONT_PAGE ? "." : path, SCOPE);
  const sources = [
    () => caches.match(SCOPE + path),
    () => fetch(url, { cache: "force-cache" }),
    () => fetch(url, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    if (response && (await isThisVersion(path, response))) return response;
  }
  throw new Error(`The host does not have this version of ${path}.`);
}

/** @param {string} path One of `SITE.files`. */
async function siteFile(path) {
  const fromCopy = () => caches.match(SCOPE + path, { cacheName: COPY });
  const copied = await fromCopy();
  if (copied) return copied;
  const response = await fetchFile(path).catch((error) => {
    // The host may have moved on to a version that can take this one's place.
    worker.registration.update().catch(() => {});
    throw error;
  });
  const spare = response.clone();
  // With no room for a copy, the site still works online.
  await caches
    .open(COPY)
    .then((copy) => copy.put(SCOPE + path, spare))
    .catch(() => {});
  // Chromium keeps the code that it compiles beside the response that it came from, for the next visit.
  return (await fromCopy().catch(() => undefined)) ?? response;
}

/** Rejects if any file cannot be fetched or kept. What it has copied is not fetched again. */
async function completeCopy() {
  const copy = await caches.open(COPY);
  if (await copy.match(SCOPE + COMPLETE)) return;
  const paths = Object.keys(SITE.files).values();
  const work = async () => {
    for (const path of paths) {
      if (!(await copy.match(SCOPE + path))) await copy.put(SCOPE + path, await fetchFile(path));
    }
  };
  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, work));
  await copy.put(SCOPE + COMPLETE, new Response());
}

const hasCompleteCopy = async () => Boolean(await caches.match(SCOPE + COMPLETE));

async function deleteOtherCopies() {
  const others = (await caches.keys()).filter((name) => name.startsWith(COPY_PREFIX) && name !== COPY);
  await Promise.all(others.map((name) => caches.delete(name)));
}

// biome-ignore lint/correctness/noUnusedVariables: service-worker.js shares this script's scope.
const siteCopy = {
  file: siteFile,
  complete: completeCopy,
  isComplete: hasCompleteCopy,
  deleteOthers: deleteOtherCopies,
};
