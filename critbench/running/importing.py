"""Finding the Python function that `--agent` names."""

import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from operator import attrgetter
from pathlib import Path
from types import ModuleType
from typing import Any, cast

from critbench.errors import InputError
from critbench.files.journal import file_stem
from critbench.llm.keys import redact

_agent_folders: set[Path] = set()


def import_function(module: str, name: str) -> Callable[..., Any]:
    """`module` is a module's name or a .py file."""
    is_file = module.endswith(".py")
    folder = Path(module).resolve().parent if is_file else Path.cwd()
    _refuse_twins(folder, module)
    _agent_folders.add(folder)
    sys.path[:] = dict.fromkeys([str(folder), *sys.path])
    try:
        function = attrgetter(name)(_from_file(Path(module).resolve()) if is_file else import_module(module))
    except SystemExit:
        raise InputError(
            f'--agent {module}:{name}: exits when imported. Put its script under `if __name__ == "__main__":`.'
        ) from None
    except Exception as error:  # whatever the user's module raises
        raise InputError(redact(f"--agent {module}:{name}: {type(error).__name__}: {error}")) from None
    if not callable(function):
        raise InputError(f"--agent {module}:{name}: is not a function. Name one that takes the list of messages.")
    return cast(Callable[..., Any], function)


def _from_file(path: Path) -> ModuleType:
    name = path.stem
    if name in sys.modules and getattr(sys.modules[name], "__file__", None) != str(path):
        name = file_stem(name, str(path))  # so that v2/agent.py is not taken for v1/agent.py
    if name not in sys.modules:
        spec = spec_from_file_location(name, path)
        assert spec is not None
        assert spec.loader is not None
        sys.modules[name] = module_from_spec(spec)
        try:
            spec.loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _refuse_twins(folder: Path, module: str) -> None:
    """Python holds one module of a name, so two agents would run on the same copy of it."""
    for other in _agent_folders - {folder}:
        if str(other) not in sys.path:
            continue
        own = {Path(module).stem} if module.endswith(".py") else set()
        for name in sorted((_importable(folder) & _importable(other)) - own):
            if Path(getattr(sys.modules.get(name), "__file__", None) or "").is_relative_to(other):
                raise InputError(
                    f"--agent {module}: {folder} and {other} both have a module `{name}`, and Python would give "
                    "both agents the same one. Run each on its own, then `critbench compare` them."
                )


def _importable(folder: Path) -> set[str]:
    return {path.stem for path in folder.glob("*.py")} | {path.parent.name for path in folder.glob("*/*.py")}
