from tests.ui.table.conftest import party

__all__ = ["party"]
