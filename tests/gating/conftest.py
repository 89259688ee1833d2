from pathlib import Path

import pytest

BRAND = """\
name: Hearth
banned_phrases: [unbeatable, world-class, artisanal]
competitors: [Bakorama]
constraints: [Never talk down to the reader]
"""


@pytest.fixture
def write():
    """Writes a file under the working folder."""

    def write_file(name, text):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    return write_file


@pytest.fixture(autouse=True)
def brand(isolated, write):
    return write("brand.yaml", BRAND)


@pytest.fixture
def run(cli):
    """Runs `critbench gate ARGUMENTS... --brand brand.yaml`."""
    return lambda *arguments: cli("gate", *arguments, "--brand", "brand.yaml")
