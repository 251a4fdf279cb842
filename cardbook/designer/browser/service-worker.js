// Serves the site from its copy, and passes the browser's own requests for the designer's routes to a page,
// which has an engine to answer them.

importScripts("browser/codec.js", "browser/site-copy.js");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {boolean} [includeUncontrolled] */
async function designerPages(includeUncontrolled) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled });
  return windows.filter((one) => [SCOPE, SCOPE + FRONT_PAGE].includes(one.url.split(/[?#]/)[0]));
}

/**
 * @param {string} url Relative to the site.
 * @param {string} clientId The page that asks. A new tab has none, and is answered by the last page in use.
 */
async function askPage(url, clientId) {
  const pages = await designerPages();
  const page = pages.find((one) => one.id === clientId) ?? pages[0];
  if (!page) return Response.redirect(SCOPE);
  const { port1, port2 } = new MessageChannel();
  page.postMessage({ url }, [port2]);
  /** @type {MessageEvent<import("./types.js").Answer>} */
  const { data: answer } = await new Promise((resolve) => {
    port1.onmessage = resolve;
  });
  return new Response(answer.body, answer);
}

/**
 * Straight from the store of database.js, so that a game's tab can be reloaded with the designer closed.
 * @param {string} path
 * @returns {Promise<BlobPart>}
 */
const storedFile = (path) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open(COPY_PREFIX.trim());
    opening.onupgradeneeded = () => opening.transaction?.abort();
    opening.onerror = reject;
    opening.onsuccess = () => {
      const found = opening.result.transaction("files").objectStore("files").get(decodeURIComponent(path));
      found.onsuccess = () => (found.result ? resolve(found.result.content) : reject());
      found.onerror = reject;
      opening.result.close();
    };
  });

/** @param {string} path The app is told to save its games under its own address. */
async function callingApp(path) {
  const page = await new Blob([await storedFile(path)]).text();
  const headers = { "content-type": "text/html", "content-security-policy": "frame-ancestors 'none'" };
  return new Response(page.replace("<html", "<html data-kept-apart"), { headers });
}

/** Whether this worker is taking pages from an older one. They must be loaded again. */
let replacing = false;

function takeOver() {
  replacing = Boolean(worker.registration.active);
  return worker.skipWaiting();
}

// A whole older version runs on until this one is whole too. An incomplete one can no longer get its files.
worker.addEventListener("install", (event) => {
  const isWhole = async () => worker.registration.active && (await siteCopy.isComplete());
  event.waitUntil(isWhole().then((whole) => (whole ? siteCopy.complete() : takeOver())));
});

async function activate() {
  // Not awaited: a page cannot load until this has finished.
  for (const page of replacing ? await designerPages() : [])
    page.navigate(page.url.split("#")[0]).catch(() => {});
  await siteCopy.deleteOthers();
}

worker.addEventListener("activate", (event) => event.waitUntil(activate()));

/** @type {Record<string, () => Promise<unknown>>} What a page may ask. */
const REQUESTS = {
  // From a page that was loaded before this worker, or by a forced reload.
  claim: () => worker.clients.claim().then(() => SITE.version),
  // From a page that is starting. Any other may be in the middle of something.
  async "take-over"() {
    const alone = (await designerPages(true)).length === 1;
    if (alone) takeOver();
    return alone;
  },
  copy: () =>
    siteCopy.complete().then(
      () => true,
      () => false,
    ),
};

worker.addEventListener("message", (event) => {
  event.waitUntil(REQUESTS[event.data]().then((answer) => event.ports[0].postMessage(answer)));
});

worker.addEventListener("fetch", (event) => {
  const url = event.request.url.split("#")[0].replace(SCOPE, "");
  const path = url.split("?")[0] || FRONT_PAGE;
  const ask = () => askPage(url, event.clientId);
  if (/^output\/.*\/caller\.html$/.test(path) && !url.includes("download="))
    event.respondWith(callingApp(path).catch(ask));
  else if (/^(api|output)\//.test(url)) event.respondWith(ask());
  else if (Object.hasOwn(SITE.files, path)) event.respondWith(siteCopy.file(path));
});
