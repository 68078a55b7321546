"""Board data, art, sounds, rulebooks and translations. Internal: see docs/architecture.md."""

from pathlib import Path

FOLDER = Path(__file__).parent
