// Runs a task on the folder as it is stored, and lets its answer go only once its changes are stored too.

/** @import { Answer, Task } from "../types.js" */
/** @import { StoredFolder } from "./stored-folder.js" */
import { exclusively } from "../database.js";

const FULL = {
  cause: "This browser has no more room for cardbook, so that was not saved. Your earlier work is safe.",
  mend: "Free some space on this device. Or, in My packs, save a backup of an old pack and then delete it.",
  code: "storage-full",
};
const REFUSED = {
  cause: "This browser does not let cardbook use its storage, so nothing can be saved.",
  mend: "Allow this site’s data in the browser’s settings, or leave private browsing, and reload the page.",
  code: "storage-refused",
};

/**
 * @param {unknown} error
 * @returns {Answer}
 */
function notStored(error) {
  // The tab is out of memory, which the page reports as it replaces this worker.
  if (error instanceof RangeError) throw error;
  const problem = error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : REFUSED;
  const body = new Blob([JSON.stringify({ problems: [{ ...problem, severity: "error", field: [] }] })]);
  return { status: 507, headers: [["content-type", "application/json"]], body };
}

/**
 * @param {StoredFolder} folder
 * @param {Task} task
 * @param {() => Promise<Answer>} run If it throws, nothing is stored.
 * @param {() => void} forget Makes Python forget changes that could not be stored.
 * @returns {Promise<Answer>}
 */
export function withStorage(folder, task, run, forget) {
  const writes = "build" in task || task.method !== "GET";
  const work = async () => {
    try {
      // A connection that the browser has dropped fails once, and is then made again.
      await folder.load().catch(() => folder.load());
    } catch (error) {
      return notStored(error);
    }
    const answer = await run();
    try {
      if (writes) await folder.store();
      return answer;
    } catch (error) {
      folder.abandon();
      forget();
      return notStored(error);
    } finally {
      folder.release();
    }
  };
  return writes ? exclusively(work) : work();
}
