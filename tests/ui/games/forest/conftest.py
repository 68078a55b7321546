from tests.ui.screens.table.conftest import party

__all__ = ["party"]
