"""Board data, art, sounds, rulebooks and translations. Internal: see docs/architecture.md."""

from pathlib import Path

VERSION = "1.2.0"
FOLDER = Path(__file__).parent
