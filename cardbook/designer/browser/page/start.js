// Starts the designer's page on the web site, where its routes run in a worker.

import { get, useTransport } from "../../static/core/api.js";
import { byId, h, patch } from "../../static/core/dom.js";
import { redraw, showError, state } from "../../static/core/state.js";
import { startEngine } from "./engine.js";
import { serveLinks } from "./links.js";
import { copySite, useServiceWorker } from "./offline.js";
import { askToPersist, keepInBrowser, storage } from "./storage.js";
import { forgetAnswer, send } from "./transport.js";

/** @param {string} text */
const stopWith = (text) => patch(byId("app"), h("main", {}, h("h1.fatal-error", { role: "alert" }, text)));

// The copy for use offline must not slow the first preview, but someone who only looks round gets it too.
const COPY_AFTER_PREVIEW_MS = 1000;
const COPY_WITHOUT_PREVIEW_MS = 30_000;

/** @type {typeof send} */
async function sendAndKeep(url, options) {
  const response = await send(url, options);
  if (response.ok && options?.method === "POST") askToPersist();
  if (/^api\/packs\/[^/]+\/preview/.test(url)) setTimeout(copySite, COPY_AFTER_PREVIEW_MS);
  return response;
}

async function start() {
  if (!isSecureContext) return stopWith("cardbook needs an address that begins with https://.");
  const returning = Boolean(navigator.serviceWorker?.controller);
  try {
    serveLinks();
    await useServiceWorker();
  } catch {
    return stopWith(
      "This browser does not let cardbook run. Allow this site’s data, or leave private browsing.",
    );
  }
  // On a first visit the engine's files would hold up the gallery's, so it starts with its first request.
  if (returning) startEngine();
  useTransport(sendAndKeep);
  keepInBrowser();
  await (await import("../../static/main.js")).started;
  // The gallery is now shown. Only the engine knows the user's own packs.
  await forgetAnswer("api/home");
  state.home.own = (await get("packs")).own;
  storage.listed = true;
  redraw();
  setTimeout(copySite, COPY_WITHOUT_PREVIEW_MS);
}

start().catch(showError);
