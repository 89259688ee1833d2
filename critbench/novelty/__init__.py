"""Novelty against a reference corpus: building an index, and searching it."""

from importlib.util import find_spec

from critbench.errors import InputError


def require_extra(extra: str, *modules: str) -> None:
    """Name the extra to install, in place of an ImportError."""
    if missing := [module for module in modules if find_spec(module) is None]:
        raise InputError(
            f"This needs the optional extra '{extra}' ({', '.join(missing)} not found). "
            f'In the CritBench folder, run: pip install ".[{extra}]"'
        )


require_extra("novelty", "numpy", "pydivsufsort", "regex", "threadpoolctl", "xxhash", "zstandard")
