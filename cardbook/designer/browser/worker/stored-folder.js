// Keeps Python's folder, which is in memory, the same as the one in the browser's storage.

/** @import { StoredFile } from "../database.js" */
import { readFolder, writeFolder } from "../database.js";

// A larger file is stored as a blob, which stays on the disk until Python reads it.
const SMALL_BYTES = 65_536;
// A build reads every photo, but only a file or two at a time.
const READ_AT_ONCE = 3;
// The gallery's pictures, which Python draws again when they are wanted.
const CACHE = /^output\/\.designer\/\.prepared$/;

export class StoredFolder {
  /** @type {string | null} Null while memory may differ from storage. */
  #revision = null;
  /** @type {Map<string, { revision: string, stamp: string }>} Each file as it was last loaded or stored. */
  #known = new Map();
  /** @type {Map<Blob, Uint8Array<ArrayBuffer>>} The large files that were read last, during this task. */
  #read = new Map();

  /**
   * @param {any} FS Emscripten's file system.
   * @param {string} root
   */
  constructor(FS, root) {
    this.FS = FS;
    this.root = root;
  }

  /** Takes in what other tabs have stored. */
  async load() {
    const stored = await readFolder(this.#revision);
    if (!stored) return;
    const wanted = new Map(stored.files.map((file) => [file.path, file]));
    for (const [path, stamp] of this.#stamps()) {
      const known = this.#known.get(path);
      if (known?.stamp === stamp && known.revision === wanted.get(path)?.revision) wanted.delete(path);
      else this.#remove(path);
    }
    for (const file of wanted.values()) this.#create(file);
    const paths = new Set(stored.files.map(({ path }) => path));
    for (const path of this.#known.keys()) if (!paths.has(path)) this.#known.delete(path);
    this.#revision = stored.revision;
  }

  /** Stores all that has changed, or nothing. After a failure, `load` undoes the changes. */
  async store() {
    const [stamps, revision] = [this.#stamps(), crypto.randomUUID()];
    const changed = [...stamps].filter(([path, stamp]) => this.#known.get(path)?.stamp !== stamp);
    const deleted = [...this.#known.keys()].filter((path) => !stamps.has(path));
    if (!changed.length && !deleted.length) return;
    this.#revision = null;
    /** @param {number} small */
    const files = (small) => changed.map(([path]) => this.#toStore(path, revision, small));
    await writeFolder(revision, files(SMALL_BYTES), deleted).catch((error) => {
      if (error?.name === "QuotaExceededError") throw error;
      // Safari stores no blobs in a private window.
      return writeFolder(revision, files(Infinity), deleted);
    });
    for (const path of deleted) this.#known.delete(path);
    for (const [path, stamp] of changed) this.#known.set(path, { revision, stamp });
    this.#revision = revision;
    if (changed.some(([path]) => this.#stat(path).size > SMALL_BYTES)) await this.#unload(revision);
  }

  /** Makes the next `load` undo all that has not been stored. */
  abandon() {
    this.#revision = null;
  }

  /** Frees the large files that have been read, apart from the last few if `keep` is given. */
  release(keep = 0) {
    for (const [blob, bytes] of [...this.#read].reverse().slice(keep)) {
      this.#read.delete(blob);
      // Now, and not when the garbage is next collected.
      bytes.buffer.transfer(0);
    }
  }

  /** @param {string} revision Its large files leave memory. It is stored, so a failure here loses nothing. */
  async #unload(revision) {
    for (const file of (await readFolder(null).catch(() => null))?.files ?? []) {
      if (file.revision === revision && file.content instanceof Blob)
        this.#readLater(file.path, file.content);
    }
  }

  /** @param {string} path */
  #stat(path) {
    return this.FS.lstat(`${this.root}/${path}`);
  }

  /** @param {{ ino: number, size: number, mtime: Date, ctime: Date }} stat */
  static #stamp({ ino, size, mtime, ctime }) {
    return [ino, size, mtime.getTime(), ctime.getTime()].join();
  }

  /**
   * @param {Map<string, string>} found
   * @returns {Map<string, string>} For each file, a text that changes when it does.
   */
  #stamps(folder = "", found = new Map()) {
    for (const name of this.FS.readdir(`${this.root}/${folder}`)) {
      const path = folder + name;
      if (name === "." || name === ".." || CACHE.test(path)) continue;
      const stat = this.#stat(path);
      if (this.FS.isDir(stat.mode)) this.#stamps(`${path}/`, found);
      else found.set(path, StoredFolder.#stamp(stat));
    }
    return found;
  }

  /**
   * @param {string} path
   * @param {string} revision
   * @param {number} small
   * @returns {StoredFile}
   */
  #toStore(path, revision, small) {
    const bytes = this.FS.readFile(`${this.root}/${path}`);
    const content = bytes.length > small ? new Blob([bytes]) : bytes;
    return { path, revision, content, modified: this.#stat(path).mtime.getTime() };
  }

  /** @param {StoredFile} file */
  #create({ path, revision, content, modified }) {
    const whole = `${this.root}/${path}`;
    this.FS.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
    this.FS.writeFile(whole, content instanceof Blob ? "" : content);
    if (content instanceof Blob) this.#readLater(path, content);
    this.FS.utime(whole, modified, modified);
    this.#known.set(path, { revision, stamp: StoredFolder.#stamp(this.#stat(path)) });
  }

  /**
   * Emscripten keeps a file's bytes in its node's `contents`, and replaces them when the file is written.
   * @param {string} path
   * @param {Blob} blob
   */
  #readLater(path, blob) {
    const { node } = this.FS.lookupPath(`${this.root}/${path}`);
    node.usedBytes = blob.size;
    Object.defineProperty(node, "contents", {
      configurable: true,
      get: () => {
        if (!this.#read.has(blob)) {
          this.release(READ_AT_ONCE - 1);
          this.#read.set(blob, new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob)));
        }
        return this.#read.get(blob);
      },
      set: (value) => Object.defineProperty(node, "contents", { value, writable: true }),
    });
  }

  /** @param {string} path A folder that this leaves empty goes too, or its name would count as taken. */
  #remove(path) {
    const parts = path.split("/");
    this.FS.unlink(`${this.root}/${path}`);
    while (parts.pop() && parts.length) {
      const folder = `${this.root}/${parts.join("/")}`;
      if (this.FS.readdir(folder).length > 2) return;
      this.FS.rmdir(folder);
    }
  }
}
