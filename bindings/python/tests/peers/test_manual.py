import doctest

import pytest
from conftest import ROOT


@pytest.mark.parametrize("page", ["python.md", "batches.md"])
def test_the_examples_print_what_they_show(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(ROOT / "docs" / page), module_relative=False)
    assert failed == 0 and tried > 10
