"""Has hatch build the libraries of the phone's page before it packs anything. A source archive has them already."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

LIBRARIES = runpy.run_path(str(Path(__file__).with_name("page_libraries.py")))


class PageLibraries(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        return [] if LIBRARIES["is_built"]() else [LIBRARIES["NODE"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not LIBRARIES["is_built"]():
            LIBRARIES["build"]()
