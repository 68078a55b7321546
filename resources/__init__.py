"""Board data, art, sounds, rulebooks and translations."""

from pathlib import Path

VERSION = "1.2.0"
FOLDER = Path(__file__).parent
