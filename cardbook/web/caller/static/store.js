// What must outlive a reload. Where a browser denies a local file its storage, the tab's history holds it.

const store = {
  spare: { ...history.state },
  /** False once something could be kept only for as long as this tab is open. */
  lasting: true,
  /** The designer's web site keeps each pack's games apart, so that it can delete its own and no others. */
  prefix: document.documentElement.hasAttribute("data-kept-apart")
    ? `cardbook:${decodeURIComponent(location.pathname)} `
    : "cardbook:",

  read(key) {
    try {
      return this.spare[key] ?? JSON.parse(localStorage.getItem(this.prefix + key)) ?? {};
    } catch {
      return {};
    }
  },

  write(key, value) {
    try {
      localStorage.setItem(this.prefix + key, JSON.stringify(value));
      if (!(key in this.spare)) return;
      delete this.spare[key];
    } catch {
      this.spare[key] = value;
      this.lasting = false;
    }
    try {
      history.replaceState(this.spare, "");
    } catch {
      // Safari limits how often this may be done. The next write holds everything again.
    }
  },
};

/** The caller's own choices, shared by the pack's games. */
const settings = {
  read() {
    // They outlast a change of the pack's code.
    const saved = Object.assign({}, ...[...pack.earlierCodes, pack.code].map((code) => store.read(code)));
    return {
      game: pack.games.find((game) => game.number === saved.game) ?? pack.games[0],
      seconds: saved.seconds >= 2 && saved.seconds <= 60 ? Number(saved.seconds) : 8,
      speaks: saved.speaks === true,
      voice: saved.voice,
      mode: saved.mode,
      order: saved.order,
    };
  },

  change(changes) {
    store.write(pack.code, { ...store.read(pack.code), ...changes });
  },
};
