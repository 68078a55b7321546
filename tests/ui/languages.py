import pytest

from lanternwood.ui.model.translation import languages

FOR_LAYOUT = [pytest.param(code, marks=[pytest.mark.every_language] * (code != "de")) for code in languages()]
"""German has the longest words."""
