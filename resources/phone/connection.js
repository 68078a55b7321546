// The socket to the host. It comes back by itself, with the token that the host gave this phone.

const RETRY_MS = 400;
const PING_MS = 4000;
const PATIENCE_MS = 3000;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #deadline = 0;
  #token = storedToken();
  #closed = false;

  /**
   * @param {(changes: Partial<import("./types.js").PhoneScreen>) => void} hear
   * @param {() => void} lost
   */
  constructor(hear, lost) {
    this.hear = hear;
    this.lost = lost;
    // After a phone has slept, its socket looks open but is dead.
    const wake = () => !document.hidden && !this.#closed && this.open();
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    addEventListener("online", wake);
    addEventListener("hashchange", () => this.open());
    setInterval(() => this.send({ type: "ping" }), PING_MS);
    this.open();
  }

  open() {
    this.#drop();
    this.#closed = false;
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/socket`));
    this.#expectAnswer();
    socket.onopen = () => {
      const invitation = location.hash.slice(1, 65);
      this.send({ type: "hello", invitation, token: this.#token, languages: navigator.languages.slice(0, 20) });
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
  }

  /**
   * @param {object} request
   * @returns Whether it has left.
   */
  send(request) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(request));
    this.#expectAnswer();
    return true;
  }

  /** @param {Partial<import("./types.js").PhoneScreen>} changes */
  #receive(changes) {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    if (changes.token) storeToken((this.#token = changes.token));
    if (changes.kind === "closed") {
      this.#closed = true;
      this.#drop();
    }
    this.hear(changes);
  }

  #expectAnswer() {
    this.#deadline ||= setTimeout(() => this.#retry(), PATIENCE_MS);
  }

  #retry() {
    this.#drop();
    this.lost();
    this.#deadline = setTimeout(() => this.open(), RETRY_MS);
  }

  #drop() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
  }
}

// Some QR scanners open a browser that forbids storage. The token then lasts as long as the page.

function storedToken() {
  try {
    return localStorage.getItem("token") ?? "";
  } catch {
    return "";
  }
}

/** @param {string} token */
function storeToken(token) {
  try {
    localStorage.setItem("token", token);
  } catch {
    return;
  }
}
