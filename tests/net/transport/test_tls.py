import tempfile

import pytest
from msgspec.structs import replace

from lanternwood.core.problems import Problem
from lanternwood.net.transport.tls import host_context, new_identity


def test_an_unusable_temporary_folder_is_named_as_the_cause(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
    with pytest.raises(Problem, match="temporary folder"):
        host_context(new_identity())


def test_a_damaged_key_is_not_blamed_on_the_folder():
    with pytest.raises(Problem, match="key is damaged"):
        host_context(replace(new_identity(), key=b"no key"))
