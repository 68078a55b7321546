// All that the phone's page takes from other packages.
export { chacha20poly1305 } from "@noble/ciphers/chacha.js";
export { x25519 } from "@noble/curves/ed25519.js";
export { hkdf } from "@noble/hashes/hkdf.js";
export { sha256 } from "@noble/hashes/sha2.js";
export { bytesToHex, concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
export { inflateSync } from "fflate";
