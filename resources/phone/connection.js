// The socket to the host. It comes back by itself.

import { Link } from "./link.js";

const RETRY_MS = 400;
const PING_MS = 4000;
/** How long the host may take to answer. It grows after each miss, so that a slow network gets through in the end. */
const PATIENCE_MS = [3000, 6000, 10000];
const WRONG_LINK = 4001;
const PAGE_CLOSED = 4002;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Link | undefined} */
  #link;
  #deadline = 0;
  #misses = 0;
  #closed = false;

  /**
   * @param {(changes: Partial<import("./types.js").PhoneScreen>) => void} hear
   * @param {() => void} lost
   * @param {() => void} refused The host knows none of this page's secrets.
   * @param {() => string[]} trail
   */
  constructor(hear, lost, refused, trail) {
    this.trail = trail;
    this.hear = hear;
    this.lost = lost;
    this.refused = refused;
    // After a phone has slept, its socket looks open but is dead.
    const wake = () => !document.hidden && !this.#closed && this.open();
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    addEventListener("online", wake);
    addEventListener("pagehide", () => this.#socket?.close(PAGE_CLOSED));
    addEventListener("hashchange", () => this.open());
    setInterval(() => this.send(), PING_MS);
    this.open();
  }

  open() {
    this.#drop();
    this.#closed = false;
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/socket`));
    const link = (this.#link = new Link(socket, this.trail()));
    socket.binaryType = "arraybuffer";
    this.#expectAnswer();
    socket.onmessage = (event) => this.#receive(link, new Uint8Array(event.data));
    socket.onclose = ({ code }) => {
      if (code !== WRONG_LINK) return this.#retry();
      this.#close();
      this.refused();
    };
  }

  /**
   * @param {object} [request]
   * @returns Whether it has left.
   */
  send(request) {
    if (!this.#link?.send(request)) return false;
    this.#expectAnswer();
    return true;
  }

  /**
   * @param {Link} link
   * @param {Uint8Array} data
   */
  #receive(link, data) {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    /** @type {Partial<import("./types.js").PhoneScreen> | undefined} */
    let changes;
    const shakingHands = !link.sealed;
    try {
      changes = link.receive(data);
    } catch {
      return this.#retry();
    }
    if (shakingHands) this.#expectAnswer();
    if (!changes) return;
    this.#misses = 0;
    if (changes.last) this.#close();
    this.hear(changes);
  }

  #expectAnswer() {
    const miss = () => {
      if (this.#socket?.readyState === WebSocket.CONNECTING && this.#misses) reloadIfTheHostIsThere();
      this.#misses = Math.min(this.#misses + 1, PATIENCE_MS.length - 1);
      this.#retry();
    };
    this.#deadline ||= setTimeout(miss, PATIENCE_MS[this.#misses]);
  }

  #retry() {
    this.#drop();
    this.lost();
    this.#deadline = setTimeout(() => this.open(), RETRY_MS);
  }

  #close() {
    this.#closed = true;
    this.#drop();
  }

  #drop() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    this.#link = undefined;
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
  }
}

/** Safari can leave every new socket hanging after a lock, although the host answers. A new page starts afresh. */
async function reloadIfTheHostIsThere() {
  const answer = await fetch("phone/words.js", { cache: "no-store" }).catch(() => undefined);
  if (answer?.ok) location.reload();
}
