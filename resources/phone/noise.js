// The initiator of Noise_NNpsk0_25519_ChaChaPoly_SHA256. net/transport/noise.py is the responder.

import { chacha20poly1305, concatBytes, hkdf, sha256, utf8ToBytes, x25519 } from "./libraries.js";

const EMPTY = new Uint8Array();
const BASE_POINT = Uint8Array.from({ length: 32 }, (_, index) => (index ? 0 : 9));

export function newKeyPair() {
  const secret = crypto.getRandomValues(new Uint8Array(32));
  // getPublicKey would first spend 80 ms on a table.
  return { secret, public: x25519.getSharedSecret(secret, BASE_POINT) };
}

/** One direction. Decrypting throws unless the message is the next one, and whole. */
export class CipherState {
  #key;
  #count = 0n;

  /** @param {Uint8Array} key */
  constructor(key) {
    this.#key = key;
  }

  /** @param {Uint8Array} [associated] */
  next(associated) {
    const nonce = new Uint8Array(12);
    new DataView(nonce.buffer).setBigUint64(4, this.#count++, true);
    return chacha20poly1305(this.#key, nonce, associated);
  }
}

export class Initiator {
  /** @type {Uint8Array} */
  #hash = sha256(utf8ToBytes("Noise_NNpsk0_25519_ChaChaPoly_SHA256"));
  #chainingKey = this.#hash;
  #ephemeral;

  /**
   * @param {Uint8Array} prologue
   * @param {Uint8Array} psk
   * @param {ReturnType<typeof newKeyPair>} ephemeral
   */
  constructor(prologue, psk, ephemeral) {
    this.#ephemeral = ephemeral;
    this.#mixHash(prologue);
    const [chainingKey, digest] = this.#hkdf(psk);
    this.#chainingKey = chainingKey;
    this.#mixHash(digest);
    this.#mixHash(ephemeral.public);
    const tag = this.#mixKey(ephemeral.public).next(this.#hash).encrypt(EMPTY);
    this.#mixHash(tag);
    this.message = concatBytes(ephemeral.public, tag);
  }

  /** @param {Uint8Array} answer */
  finish(answer) {
    const [remote, tag] = [answer.slice(0, 32), answer.slice(32)];
    this.#mixHash(remote);
    this.#mixKey(remote);
    this.#mixKey(x25519.getSharedSecret(this.#ephemeral.secret, remote)).next(this.#hash).decrypt(tag);
    const [sending, receiving] = this.#hkdf(EMPTY).map((key) => new CipherState(key));
    return { sending, receiving };
  }

  /** @param {Uint8Array} data */
  #mixHash(data) {
    this.#hash = sha256(concatBytes(this.#hash, data));
  }

  /** @param {Uint8Array} material */
  #mixKey(material) {
    const [chainingKey, key] = this.#hkdf(material);
    this.#chainingKey = chainingKey;
    return new CipherState(key);
  }

  /** @param {Uint8Array} material */
  #hkdf(material) {
    const keys = hkdf(sha256, material, this.#chainingKey, EMPTY, 64);
    return [keys.slice(0, 32), keys.slice(32)];
  }
}
