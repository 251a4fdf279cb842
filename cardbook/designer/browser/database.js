// The IndexedDB database that holds the designer's folder. Every later version of the site must read it.

/**
 * @typedef {object} StoredFile
 * @property {string} path Within the folder.
 * @property {number} modified In milliseconds since 1970.
 * @property {string} revision That of the write which stored it.
 * @property {Blob | Uint8Array<ArrayBuffer>} content
 */

/** The site's path. Sites on one host share a browser's storage, so each name in it includes this. */
export const SITE_PATH = new URL("..", import.meta.url).pathname;
const NAME = `cardbook ${SITE_PATH}`;

/**
 * Runs `work` while no other tab writes.
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export const exclusively = async (work) => await navigator.locks.request(NAME, work);

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("files", { keyPath: "path" });
      request.result.createObjectStore("state");
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {IDBDatabase | null} */
let database = null;

function disconnect() {
  database?.close();
  database = null;
}

/**
 * All of its writes are made, or none is. It resolves only when they are on the disk.
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore, state: IDBObjectStore) => void} work
 */
async function transact(mode, work) {
  try {
    database ??= Object.assign(await open(), { onversionchange: disconnect, onclose: disconnect });
    const transaction = database.transaction(["files", "state"], mode, { durability: "strict" });
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      try {
        work(transaction.objectStore("files"), transaction.objectStore("state"));
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
  } catch (error) {
    // Safari drops the connection of a tab that has been in the background.
    disconnect();
    throw error;
  }
}

/**
 * @param {string | null} known
 * @returns {Promise<{ revision: string, files: StoredFile[] } | null>} Null if its revision is `known`.
 */
export async function readFolder(known) {
  let revision = "";
  /** @type {IDBRequest<StoredFile[]> | undefined} */
  let all;
  await transact("readonly", (files, state) => {
    const request = state.get("revision");
    request.onsuccess = () => {
      revision = request.result ?? "";
      if (revision !== known) all = files.getAll();
    };
  });
  return all ? { revision, files: all.result } : null;
}

/** Whether any config is stored. The engine reports a store that cannot be read. */
export async function hasPacks() {
  /** @type {IDBRequest<IDBValidKey[]> | undefined} */
  let paths;
  await transact("readonly", (files) => {
    paths = files.getAllKeys();
  }).catch(() => {
    paths = undefined;
  });
  return paths?.result.some((path) => !String(path).includes("/")) ?? false;
}

/**
 * @param {string} revision
 * @param {StoredFile[]} changed
 * @param {string[]} deleted
 */
export const writeFolder = (revision, changed, deleted) =>
  transact("readwrite", (files, state) => {
    for (const path of deleted) files.delete(path);
    for (const file of changed) files.put(file);
    state.put(revision, "revision");
  });

/** @returns {Promise<void>} */
export const deleteFolder = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.deleteDatabase(NAME);
    request.onsuccess = () => resolve();
    request.onerror = () => reject(request.error);
  });
