import os

import pytest

from critbench import build_index
from tests.novelty.corpora import LAST_YEAR, SHOWROOM, write_files, write_model


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture(scope="session")
def model(tmp_path_factory):
    return write_model(tmp_path_factory.mktemp("model"))


@pytest.fixture
def archive(model):
    """An index of three pieces of past work, which lie in `past/`."""
    write_files("past", bakery=LAST_YEAR, showroom=SHOWROOM, tagline="Crumbs worth keeping.")
    build_index("past", "archive", embedding=model)
    return "archive"
