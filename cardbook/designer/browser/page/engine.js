// The page's end of the worker in which Python runs. A worker that crashes is replaced.

/** @import { Answer, Progress, Report, Task } from "../types.js" */

const NOT_FETCHED = {
  cause: "A part of cardbook could not be fetched.",
  mend: "Check that you are online, and reload the page.",
  code: "not-fetched",
};
const CRASHED = {
  cause: "cardbook stopped part of the way through, probably because this tab ran out of memory.",
  mend: "Close other tabs and try again, or use fewer players or photos.",
  code: "engine-stopped",
};

/** @type {Worker | null} */
let worker = null;

/** Python begins to load at once, and takes some seconds. */
export function startEngine() {
  worker ??= new Worker(new URL("../worker/engine.js", import.meta.url), { type: "module" });
  return worker;
}

/**
 * @param {number} status
 * @param {object} data
 * @returns {Answer}
 */
export const jsonAnswer = (status, data) => ({
  status,
  headers: [["content-type", "application/json"]],
  body: new Blob([JSON.stringify(data)]),
});

/**
 * Wait for one task's answer before giving another.
 * @param {Task} task
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Answer>}
 */
export function runTask(task, onProgress) {
  const running = startEngine();
  return new Promise((resolve) => {
    /** @type {(detail: string, fetched: boolean) => void} */
    const fail = (detail, fetched) => {
      console.error(detail);
      running.terminate();
      worker = null;
      resolve(jsonAnswer(500, { problems: [{ ...(fetched ? CRASHED : NOT_FETCHED), severity: "error" }] }));
    };
    running.onerror = (event) => fail(event.message, event instanceof ErrorEvent);
    /** @param {MessageEvent<Report>} event */
    running.onmessage = ({ data: report }) => {
      if ("progress" in report) onProgress(report.progress);
      else if ("answer" in report) resolve(report.answer);
      else fail(report.crash, report.fetched);
    };
    running.postMessage(task);
  });
}
