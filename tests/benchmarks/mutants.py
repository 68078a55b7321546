"""Plants mutmut's faults, one at a time, in a copy of the checkout, and prints those that no test notices.

It needs Linux, mutmut and coverage. Each mutant meets the tests that run its line, the quickest first.
"""

import argparse
import difflib
import hashlib
import json
import multiprocessing
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import coverage
import hypothesis  # noqa: F401 (so that no fork has to)
import libcst
import PySide6.QtWidgets  # noqa: F401
import pytest
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

ROOT = Path(__file__).parents[2]
PARTS = {
    "rules": (
        "core/table.py core/forest/moves.py core/**/rules.py core/**/set_up.py core/kingdom/rules/[cfmrtw]*.py "
        "core/kingdom/rules/st*.py",
        "core net/host/test_take_backs.py net/test_cut_short.py",
    ),
    "views": ("core/**/sight.py core/**/view.py core/kingdom/position/*.py", "core"),
    "chance": (
        "core/chance.py net/protocol/fairness.py",
        "core/test_chance.py net/protocol/test_fairness.py app/test_released.py",
    ),
    "succession": ("net/succession/*.py", "net/succession net/test_faults.py ui/screens/test_succession.py"),
    "link": (
        "net/transport/noise.py net/transport/sealed_socket.py net/transport/web.py ui/phone/socket.py",
        "net/transport/test_web.py ui/phone/test_link.py ui/phone/test_server.py ui/phone/test_seats.py",
    ),
    "record": (
        "ui/model/record*.py ui/model/game_results.py ui/model/tally.py app/storage/record_file.py",
        "app/test_record.py app/test_record_edits.py app/test_books.py ui/screens/test_record.py "
        "ui/screens/test_namesakes.py",
    ),
}
"""Its source, and its tests."""
MOST_SECONDS = 20
"""Of tests for one mutant. Slower ones are left out, so a survivor may yet be caught by the whole suite."""
REPEATED = {"string.lower", "string.upper"}


class Mutant(NamedTuple):
    id: str
    """It stays the same while other lines change, and so does the sample."""
    file: Path
    lines: range
    module: libcst.Module
    node: libcst.CSTNode
    changed: libcst.CSTNode

    @property
    def code(self):
        return self.module.deep_replace(self.node, self.changed).code


class Finder(libcst.CSTVisitor):
    """Unlike mutmut's own, it also looks into properties, cached functions and constants."""

    METADATA_DEPENDENCIES = (PositionProvider,)

    def __init__(self, file):
        wrapper = MetadataWrapper(libcst.parse_module(file.read_text(encoding="utf-8")))
        self.file, self.module, self.found = file, wrapper.module, []
        self._lines = self.module.code.splitlines()
        wrapper.visit(self)

    def on_visit(self, node):
        if self._is_exempt(node):
            return False
        for kind, name, operator in mutation_operators:
            for changed in operator(node) if isinstance(node, kind) and name not in REPEATED else ():
                at = self.get_metadata(PositionProvider, node)
                key = self._lines[at.start.line - 1], at.start.column, self.module.code_for_node(changed)
                id, lines = hashlib.sha256(repr(key).encode()).hexdigest()[:8], range(at.start.line, at.end.line + 1)
                self.found.append(Mutant(id, self.file, lines, self.module, node, changed))
        return True

    def _is_exempt(self, node):
        """Types, docstrings, and sentences, which the test of the translations holds word for word."""
        match node:
            case libcst.Annotation() | libcst.Decorator() | libcst.Expr(value=libcst.SimpleString()):
                return True
            case libcst.Call(func=libcst.Name(value="phrase" | "tr" | "TypeVar")):
                return True
            case libcst.AnnAssign(annotation=libcst.Annotation(annotation=libcst.Name(value="TypeAlias"))):
                return True
        return False


class Survey:
    """A pytest plugin that notes how long each test takes, and which lines it runs."""

    def __init__(self, files):
        self._files, self._seconds = files, {}
        self._coverage = coverage.Coverage(data_file=None, include=[str(file) for file in files])
        self._coverage.start()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item):
        self._coverage.switch_context(item.nodeid)
        began = time.perf_counter()
        result = yield
        self._seconds[item.nodeid] = time.perf_counter() - began
        return result

    def pytest_sessionfinish(self):
        self._coverage.stop()
        data = self._coverage.get_data()
        lines = {file.as_posix(): data.contexts_by_lineno(str(file.resolve())) for file in self._files}
        Path("survey.json").write_text(json.dumps([self._seconds, lines]), encoding="utf-8")


def passes(tests, seconds, make_plugins=list):
    """In a fork, which has imported pytest but nothing of Lanternwood. A run that hangs has failed."""

    def run():
        os.setsid()
        with Path("pytest.log").open("w", encoding="utf-8") as log:
            os.dup2(log.fileno(), 1), os.dup2(log.fileno(), 2)
        words = ["-qx", "--tb=line", "-pno:cacheprovider", f"--basetemp={Path('tmp').resolve()}", *tests]
        os._exit(pytest.main(words, make_plugins()))

    child = multiprocessing.get_context("fork").Process(target=run)
    child.start()
    child.join(seconds)
    if child.exitcode is None:
        print("(a run hung)", flush=True)
        os.killpg(child.pid, signal.SIGKILL)
        child.join()
    return child.exitcode == 0


def tests_for(mutant, seconds, lines):
    """With the time that they take. A line that runs on import may matter to any test of its file."""
    runners = lines[mutant.file.as_posix()]
    tests = {test for line in mutant.lines for test in runners.get(str(line), ())}
    if "" in tests or not tests:
        tests = {test for each in runners.values() for test in each}
    tests = sorted(tests - {""}, key=seconds.get)
    totals = [total for total in accumulate(map(seconds.get, tests)) if total < MOST_SECONDS]
    return tests[: len(totals)], max(totals, default=0)


def survives(mutant, seconds, lines):
    original, (tests, total) = mutant.file.read_text(encoding="utf-8"), tests_for(mutant, seconds, lines)
    mutant.file.write_text(code := mutant.code, encoding="utf-8")
    try:
        survived = not tests or passes(tests, 20 + 2 * total)
    finally:
        mutant.file.write_text(original, encoding="utf-8")
    if survived:
        changes = difflib.unified_diff(original.splitlines(), code.splitlines(), n=0, lineterm="")
        shown = (f"  {line[0]} {line[1:].strip()}" for line in [*changes][3:])
        print(f"{mutant.id} {mutant.file}:{mutant.lines[0]}", *shown, sep="\n", flush=True)
    return survived


def enter_a_copy(folder):
    listed = subprocess.check_output(["git", "ls-files", "-co", "--exclude-standard", ":!packaging/dev"], cwd=ROOT)
    for name in [*listed.decode().splitlines(), "resources/phone/libraries.js"]:
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    (folder / "lanternwood").mkdir()
    (folder / "lanternwood/__init__.py").write_text(f"__path__ = [{str(folder)!a}]\n", encoding="ascii")
    os.chdir(folder)
    os.environ["PYTHONPATH"] = sys.path[0] = str(folder)
    del sys.modules["tests"], sys.modules["tests.benchmarks"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--sample", type=int, default=100)
    parser.add_argument("--skip", type=int, default=0, help="pass over so many first, for another sample")
    parser.add_argument("--only", nargs="+", metavar="ID", help="try these survivors again")
    args = parser.parse_args()
    sources, tests = (each.split() for each in PARTS[args.part])
    with tempfile.TemporaryDirectory() as folder:
        enter_a_copy(Path(folder))
        files = sorted({file for pattern in sources for file in Path().glob(pattern)})
        if not passes([f"tests/{each}" for each in tests], None, lambda: [Survey(files)]):
            sys.exit(Path("pytest.log").read_text(encoding="utf-8"))
        survey = json.loads(Path("survey.json").read_text(encoding="utf-8"))
        sys.dont_write_bytecode = True  # a mutant's could pass for the original's
        mutants = sorted((mutant for file in files for mutant in Finder(file).found), key=lambda mutant: mutant.id)
        sample = [it for it in mutants if it.id in args.only] if args.only else mutants[args.skip :][: args.sample]
        killed = sum(not survives(mutant, *survey) for mutant in sample)
    print(f"{args.part}: {killed} of {len(sample)} killed, out of {len(mutants)}")


if __name__ == "__main__":
    main()
