// <patchwork-game>: the game in a frame, with its methods and events. See docs/sites/embedding.md.
(() => {
  if (customElements.get("patchwork-game")) return;
  const site = new URL(".", document.currentScript.src);
  const OPTIONS = ["opponent", "level", "first", "circle", "leather", "lang", "theme", "readonly", "at"];
  const EVENTS = ["ready", "move", "change", "gameover"];
  const [WAIT_MS, MOST_WAITS] = [50, 600];
  const failure = (code, message) => Object.assign(new Error(message), { code });
  // What advertisers and messengers add to a link says nothing of which page it is.
  const TRACKING = /^(utm_.*|mc_.*|_hs.*|_g[al]|(mtm|pk)_.*|.*clid|[gw]braid|gad_.*|igsh(id)?|mkt_tok|srsltid|ref(_src|_url)?|si)$/i;

  function pageName() {
    const query = new URLSearchParams([...new URLSearchParams(location.search)].filter(([name]) => !TRACKING.test(name)));
    query.sort();
    return location.pathname + (String(query) ? `?${query}` : "");
  }

  class PatchworkGame extends HTMLElement {
    #frame = null;
    #ready = false;
    #calls = new Map();
    #count = 0;
    #deadline = 0;
    #near = window.IntersectionObserver && new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.#load(), { rootMargin: "300px" });
    #sized = window.ResizeObserver && new ResizeObserver(() => requestAnimationFrame(() => this.#size()));
    // Styles are set through properties, which a host's Content-Security-Policy allows.
    #box = this.attachShadow({ mode: "open" }).appendChild(document.createElement("div"));

    connectedCallback() {
      if (getComputedStyle(this).display === "inline") this.style.display = "block";
      this.#size();
      this.#sized?.observe(this.#box);
      addEventListener("message", this.#hear);
      this.#near && !this.#calls.size ? this.#near.observe(this) : this.#load();
    }

    disconnectedCallback() {
      removeEventListener("message", this.#hear);
      this.#near?.disconnect();
      this.#sized?.disconnect();
      this.#frame?.remove();
      this.#frame = null;
      this.#ready = false;
      this.#giveUp(failure("removed", "the game was taken off the page"));
    }

    record() { return this.#call("record"); }
    load(text) { return this.#call("load", text); }
    play(move) { return this.#call("play", move); }
    async invite(options = {}) { return this.#call("invite", JSON.stringify(options)); }

    #size() {
      const width = this.#box.clientWidth;
      const liked = Math.round(width < 720 ? Math.min(width + 400, 920) : Math.min(width / 2 + 340, 860));
      // svh is what a phone leaves between its bars, and holds still as they slide. A host that is itself a frame
      // may be sized by its content, so there the screen is the limit.
      const room = window.top === window ? "100svh" : `${screen.availHeight}px`;
      this.#box.style.height = `${liked}px`;
      this.#box.style.maxHeight = `max(${width < 568 ? 460 : 300}px, ${room})`;
    }

    #load() {
      if (this.#frame || !this.isConnected) return;
      this.#near?.disconnect();
      const query = new URLSearchParams({ embed: "" });
      for (const name of OPTIONS) if (this.hasAttribute(name)) query.set(name, this.getAttribute(name));
      const watched = this.getAttribute("watch")?.trim().replace(/^.*#watch=/, "");
      const puzzle = this.getAttribute("puzzle")?.trim().replace(/^.*#puzzle=/, "");
      const fragment = watched ? `#watch=${encodeURIComponent(watched)}` : puzzle ? `#puzzle=${encodeURIComponent(puzzle)}` : "";
      const frame = (this.#frame = document.createElement("iframe"));
      Object.assign(frame, { src: `${site}?${query}${fragment}`, title: this.title || "Patchwork", allow: navigator.share ? "clipboard-write; web-share" : "clipboard-write" });
      Object.assign(frame.style, { display: "block", width: "100%", height: "100%", border: "0", borderRadius: "12px" });
      this.#box.append(frame);
    }

    #call(method, argument) {
      return new Promise((resolve, reject) => {
        const message = { patchwork: "call", id: ++this.#count, method, argument: typeof argument === "string" ? argument : null };
        this.#calls.set(message.id, { message, resolve, reject, waits: 0 });
        if (this.#ready) return this.#send(message);
        this.#load();
        this.#deadline ||= setTimeout(() => this.#giveUp(failure("not_started", "the game did not start")), 60_000);
      });
    }

    #askAgain(call) {
      call.waits++;
      setTimeout(() => this.#ready && this.#calls.has(call.message.id) && this.#send(call.message), WAIT_MS);
    }

    #giveUp(error) {
      clearTimeout(this.#deadline);
      this.#deadline = 0;
      for (const { reject } of this.#calls.values()) reject(error);
      this.#calls.clear();
    }

    #send(message) {
      // Inside a sandbox without allow-same-origin, the frame has no origin to address.
      this.#frame.contentWindow.postMessage(JSON.stringify(message), window.origin === "null" ? "*" : site.origin);
    }

    #hear = ({ source, origin, data }) => {
      if (!this.#frame || source !== this.#frame.contentWindow) return;
      if (origin !== (window.origin === "null" ? "null" : site.origin) || typeof data !== "string") return;
      const { patchwork: kind, id, value, code, message, detail, wait } = JSON.parse(data);
      if (kind === "hello") {
        const place = [...this.getRootNode().querySelectorAll("patchwork-game")].indexOf(this);
        const named = (page) => this.getAttribute("save") || `${page}#${this.id || place}`;
        this.#ready = false;
        this.#send({ patchwork: "start", save: named(pageName()), formerly: named(location.pathname), game: this.getAttribute("game") });
      } else if (kind === "answer") {
        const call = this.#calls.get(id);
        if (wait && call?.waits < MOST_WAITS) return this.#askAgain(call);
        this.#calls.delete(id);
        if (wait) call?.reject(failure("not_started", "a part of the game could not be downloaded"));
        else code ? call?.reject(failure(code, message)) : call?.resolve(value);
      } else if (EVENTS.includes(kind)) {
        if (kind === "ready") {
          this.#ready = true;
          clearTimeout(this.#deadline);
          for (const call of this.#calls.values()) this.#send(call.message);
        }
        this.dispatchEvent(new CustomEvent(kind, { detail, bubbles: true, composed: true }));
      }
    };
  }
  customElements.define("patchwork-game", PatchworkGame);
})();
