"""The command line with the phone's ciphers taken out at both ends, to show that the listener's test can fail."""

import gzip
import sys

from lanternwood.app.cli import main
from lanternwood.net.transport.noise import CipherState
from lanternwood.ui.phone import files

PLAIN = b"""CipherState.prototype.next = () => {
  const encrypt = (data) => concatBytes(data, new Uint8Array(16));
  return { encrypt, decrypt: (data) => data.slice(0, -16) };
};"""


def load(file, sealed=files._load):
    served = sealed(file)
    return served._replace(gzipped=gzip.compress(file.read_bytes() + PLAIN)) if file.name == "noise.js" else served


if __name__ == "__main__":
    CipherState.encrypt = lambda _, data, associated=b"": data + bytes(16)
    CipherState.decrypt = lambda _, data, associated=b"": data[:-16]
    files._load = load
    sys.exit(main())
