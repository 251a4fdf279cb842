// Timed calling runs in one window, and any other window of the page can pause it.

const otherWindows = {
  /** One of them is calling on a timer. */
  timing: false,

  get key() {
    return `timer:${pack.code}`;
  },

  /**
   * @param {"timing" | "stopped" | "pause"} news
   * @param {number} lasts For how many milliseconds a window that opens later may believe it.
   */
  tell(news, lasts = 0) {
    this.timing = false;
    // The browser sends a storage event only if the value has changed.
    store.write(this.key, { news, until: Date.now() + lasts, nonce: Math.random() });
  },

  listen() {
    const { news, until } = store.read(this.key);
    this.timing = news === "timing" && Number(until) > Date.now();
    window.addEventListener("storage", ({ key, newValue }) => {
      if (key !== store.prefix + this.key) return;
      const { news } = JSON.parse(newValue ?? "{}");
      if (news !== "stopped") timer.stop();
      this.timing = news === "timing";
      timer.show();
    });
  },
};
