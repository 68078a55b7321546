// What travels on one socket: the handshake, then sealed and padded JSON. net/transport/sealed_socket.py is the other end.

import { bytesToHex, concatBytes, inflateSync, sha256, utf8ToBytes } from "./libraries.js";
import { Initiator, newKeyPair } from "./noise.js";

/** The longest request, a line of chat, fits. */
const REQUEST_BYTES = 2048;
const SEALED_WITH_TOKEN = 1;

let deviceSecret = bytesToHex(crypto.getRandomValues(new Uint8Array(32)));

export class Link {
  #socket;
  #trail;
  #token = "";
  /** @type {Initiator[]} */
  #offers = [];
  /** @type {ReturnType<Initiator["finish"]> | undefined} */
  #ciphers;
  /** @type {Uint8Array[]} */
  #blocks = [];

  /**
   * @param {WebSocket} socket
   * @param {string[]} trail
   */
  constructor(socket, trail) {
    this.#socket = socket;
    this.#trail = trail;
  }

  get sealed() {
    return !!this.#ciphers;
  }

  /**
   * Throws if the data is not the host's next message.
   * @param {Uint8Array} data
   * @returns {object | undefined} The message, once there is a whole one.
   */
  receive(data) {
    if (!this.#offers.length) return void this.#offer(data);
    if (!this.#ciphers) return void this.#greet(data);
    const block = this.#ciphers.receiving.next().decrypt(data);
    if (!block.length) return;
    this.#blocks.push(block.subarray(1));
    if (!block[0]) return JSON.parse(new TextDecoder().decode(inflateSync(concatBytes(...this.#blocks.splice(0)))));
  }

  /**
   * @param {object} [request] None asks for a sign of life.
   * @returns Whether it has left.
   */
  send(request) {
    if (!this.#ciphers || this.#socket.readyState !== WebSocket.OPEN) return false;
    const padded = new Uint8Array(request ? REQUEST_BYTES : 0).fill(0x20);
    if (request) padded.set(utf8ToBytes(JSON.stringify(request)));
    this.#socket.send(this.#ciphers.sending.next().encrypt(padded));
    return true;
  }

  /** @param {Uint8Array} salt The table's. The same phone always derives the same token from it, in any tab. */
  #offer(salt) {
    this.#token = bytesToHex(sha256(concatBytes(utf8ToBytes(storedSecret()), salt)));
    const ephemeral = newKeyPair();
    this.#offers = [location.hash.slice(1), this.#token, stored("token")].map((secret, index) => {
      const psk = sha256(concatBytes(Uint8Array.of(index), utf8ToBytes(secret)));
      return new Initiator(salt, psk, ephemeral);
    });
    this.#socket.send(concatBytes(...this.#offers.map((offer) => offer.message)));
  }

  /** @param {Uint8Array} answer */
  #greet(answer) {
    this.#ciphers = this.#offers[answer[0]].finish(answer.subarray(1));
    const token = answer[0] === SEALED_WITH_TOKEN ? null : this.#token;
    this.send({ type: "hello", token, trail: this.#trail, languages: navigator.languages.slice(0, 20) });
  }
}

// Some QR scanners open a browser that forbids storage. The secret then lasts as long as the page.

/** @param {string} key */
function stored(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

function storedSecret() {
  deviceSecret = stored("secret") || deviceSecret;
  try {
    localStorage.setItem("secret", deviceSecret);
  } catch {
    return deviceSecret;
  }
  return deviceSecret;
}
