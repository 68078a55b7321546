"""The command line with the phone's ciphers taken out at both ends, to show that the listener's test can fail."""

import gzip
import sys

from lanternwood.app.cli import main
from lanternwood.net.transport.noise import CipherState
from lanternwood.ui.phone import files

PLAIN = b"""const handshake = CipherState.prototype.next;
CipherState.prototype.next = function (associated) {
  const encrypt = (data) => concatBytes(data, new Uint8Array(16));
  return associated ? handshake.call(this, associated) : { encrypt, decrypt: (data) => data.slice(0, -16) };
};"""


def load(file, sealed=files._load):
    served = sealed(file)
    return served._replace(gzipped=gzip.compress(file.read_bytes() + PLAIN)) if file.name == "noise.js" else served


def after_the_handshake(sealed, plain):
    return lambda cipher, data, associated=b"": sealed(cipher, data, associated) if associated else plain(data)


if __name__ == "__main__":
    CipherState.encrypt = after_the_handshake(CipherState.encrypt, lambda data: data + bytes(16))
    CipherState.decrypt = after_the_handshake(CipherState.decrypt, lambda data: data[:-16])
    files._load = load
    sys.exit(main())
