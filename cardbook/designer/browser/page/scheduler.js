// Decides what the engine does next: edits and previews first, and pictures and figures when it is idle.

/** @import { Answer, Progress } from "../types.js" */
import { noteBuilding } from "./cut-short.js";
import { jsonAnswer, runTask } from "./engine.js";
import { hideStarting, showStarting } from "./starting.js";

/**
 * @typedef {object} Waiting
 * @property {{ method: string, url: string, body: Blob }} request
 * @property {string} queue The route's, from routes.py.
 * @property {(answer: Answer) => void} resolve
 */

const ORDER = ["edits", "any", "instant", "lists", "pictures", "figures"];
const BACKGROUND = ORDER.slice(3);
// A preview is requested just after its edit, and must not find the engine busy with a thumbnail.
const QUIET_MS = 80;
/** @type {Answer} */
const NO_CONTENT = { status: 204, headers: [], body: null };

/** @type {Waiting[]} */
let waiting = [];
/** @type {{ queue: string, signal: string, interrupted: boolean } | null} */
let current = null;
/** @type {{ name: string, progress: Progress, failure?: Answer } | null} */
let build = null;
let quietFrom = 0;
let hasAnswered = false;

// A build ends with its page.
addEventListener("beforeunload", (event) => current?.queue === "build" && event.preventDefault());

/** @param {string} queue */
function begin(queue) {
  current = { queue, signal: URL.createObjectURL(new Blob(["."])), interrupted: false };
  return current;
}

function interrupt() {
  if (!current) return;
  current.interrupted = true;
  URL.revokeObjectURL(current.signal);
}

/** @param {string} name */
async function runBuild(name) {
  const { signal } = begin("build");
  const progress = { text: "Starting", fraction: 0 };
  build = { name, progress };
  noteBuilding(true);
  const answer = await runTask({ build: name, signal }, (latest) => Object.assign(progress, latest));
  noteBuilding(false);
  URL.revokeObjectURL(signal);
  build = answer.status < 400 ? null : { name, progress, failure: answer };
}

async function runNext() {
  if (current) return;
  const [next] = [...waiting].sort((one, other) => ORDER.indexOf(one.queue) - ORDER.indexOf(other.queue));
  if (!next) return;
  const inBackground = BACKGROUND.includes(next.queue);
  if (inBackground && performance.now() < quietFrom) return void setTimeout(runNext, QUIET_MS / 2);
  waiting = waiting.filter((one) => one !== next);
  const running = begin(next.queue);
  const answer = await runTask({ ...next.request, signal: running.signal }, () => {});
  URL.revokeObjectURL(running.signal);
  hasAnswered = true;
  if (!waiting.some((one) => one.queue === "edits")) hideStarting();
  if (next.queue === "edits") quietFrom = performance.now() + QUIET_MS;
  if (running.interrupted && answer.status === 204) waiting.unshift(next);
  else next.resolve(answer);
  if (answer.build) await runBuild(answer.build);
  current = null;
  runNext();
}

/**
 * The engine hears nothing during a build, so the build's own routes are answered here.
 * @param {string} url
 */
function answerForBuild(url) {
  if (!build || !url.startsWith(`api/jobs/${build.name}`)) return null;
  if (build.failure) return build.failure;
  if (url.endsWith("/cancel")) interrupt();
  return jsonAnswer(200, { state: "running", ...build.progress, problems: [], made: null });
}

/** @param {Waiting} one A lane is one tab's previews, of which only the newest is wanted. */
const laneOf = (one) => new URLSearchParams(one.request.url.split("?")[1]).get("lane");

/**
 * @param {Waiting["request"]} request
 * @param {string} queue
 * @param {AbortSignal | null} [abort] Drops the request, if it has not yet begun.
 * @returns {Promise<Answer>}
 */
export function schedule(request, queue, abort) {
  return new Promise((resolve, reject) => {
    const known = answerForBuild(request.url);
    if (known) return resolve(known);
    const added = { request, queue, resolve };
    const overtaken = waiting.filter((one) => laneOf(added) && laneOf(one) === laneOf(added));
    for (const one of overtaken) one.resolve(NO_CONTENT);
    waiting = [...waiting.filter((one) => !overtaken.includes(one)), added];
    abort?.addEventListener("abort", () => {
      waiting = waiting.filter((one) => one !== added);
      reject(abort.reason);
    });
    const urgent = queue === "edits" || request.method === "POST";
    if (urgent && current && BACKGROUND.includes(current.queue)) interrupt();
    if (urgent && !hasAnswered) showStarting();
    runNext();
  });
}
