"""Loading scenarios, brands and settings."""

import os.path
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, reduce
from os import PathLike
from pathlib import Path
from typing import Any

from critbench.bundled import bundled
from critbench.errors import InputError, did_you_mean
from critbench.files.authored import SUFFIXES, AuthoredFile, merge
from critbench.files.kinds import kind_of
from critbench.files.validation import validated
from critbench.model.brand import Brand
from critbench.model.config import Config
from critbench.model.scenario import Scenario

StrPath = str | PathLike[str]
MAX_EXTENDS = 10


def several(paths: StrPath | Sequence[StrPath]) -> list[Path]:
    """One path or many, as a list."""
    return [Path(each) for each in ([paths] if isinstance(paths, str | PathLike) else paths)]


def load_scenario(source: StrPath | Mapping[str, Any] | Scenario, brand: Brand | None = None) -> Scenario:
    """A scenario from a file or a mapping. `brand` replaces its own."""
    if isinstance(source, Scenario):
        return source.model_copy(update={"brand": brand}) if brand else source
    if not isinstance(source, Mapping | str | PathLike):
        raise InputError("scenario: give a path, a bundled scenario's id or a mapping.")
    if isinstance(source, Mapping):
        layers, files = ([dict(source)], _with_parents(Path(str(source["extends"]))) if source.get("extends") else [])
    else:
        layers, files = [], _with_parents(locate_scenario(Path(source)))
    data = dict(reduce(merge, reversed([*layers, *(file.data for file in files)])))
    for key in ("extends", "$schema"):
        data.pop(key, None)
    if brand:
        data["brand"] = brand
    return validated(Scenario, data, () if layers else files, "scenario")


def locate_scenario(name: Path) -> Path:
    """The user's file or folder or, where there is none, the bundled one with this id or path."""
    if os.path.exists(name):  # noqa: PTH110 (Path raises on a long name)
        return name
    if "\n" in str(name) or str(name).lstrip().startswith("{"):
        raise InputError("scenario: this is a scenario's text. Give its path, or parse it and give the mapping.")
    root = bundled("scenarios")
    if name.parts[:1] == ("scenarios",) and ".." not in name.parts and (root.parent / name).exists():
        return root.parent / name
    by_id = {path.stem: path for path in root.rglob("*") if path.suffix in SUFFIXES}
    if str(name) in by_id:
        return by_id[str(name)]
    is_path = name.suffix or len(name.parts) > 1
    mend = "Check the path." if is_path else did_you_mean(str(name), sorted(by_id))
    raise InputError(f"{name}: no such file, folder or bundled scenario. {mend}")


def _with_parents(path: Path) -> list[AuthoredFile]:
    files = [AuthoredFile.read(path)]
    while parent := files[-1].data.get("extends"):
        child = files[-1]
        path = child.path.parent / str(parent)
        if not path.is_file() or path.suffix.lower() not in SUFFIXES:
            problem = f"no scenario file at {path}. The path starts from this file's folder."
        elif any(path.samefile(file.path) for file in files):
            problem = f"{parent} leads back to this file. Break the cycle."
        elif len(files) > MAX_EXTENDS:
            problem = f"more than {MAX_EXTENDS} files extend one another. Use fewer."
        else:
            files.append(AuthoredFile.read(path))
            continue
        raise InputError(f"{child.path}:{child.line_of(['extends'])[1]}: extends: {problem}")
    return files


def load_brand(source: StrPath | Mapping[str, Any] | Brand) -> Brand:
    """A brand from a mapping, a brand file, or a file that holds one under `brand`."""
    if isinstance(source, Brand | Mapping):
        return validated(Brand, source, name="brand")
    file = AuthoredFile.read(Path(source))
    if kind_of(file) == "scenario":
        return load_scenario(source).brand
    data = {key: value for key, value in file.data.items() if key != "$schema"}
    return validated(Brand, data["brand"] if set(data) == {"brand"} else data, [file])


def authored_paths(paths: Iterable[StrPath]) -> list[Path]:
    """The named files, and the YAML and JSON files in the named folders, but for those that runs wrote."""
    found: dict[Path, Path] = {}
    for path in map(Path, paths):
        inside = [path]
        if path.is_dir():
            runs = {manifest.parent for manifest in path.glob("*/**/run.json")}
            inside = [
                file
                for file in sorted(path.rglob("*"))
                if file.suffix.lower() in SUFFIXES
                and runs.isdisjoint(file.parents)
                and not any(part.startswith(".") for part in file.relative_to(path).parts)
            ]
            if not inside:
                raise InputError(f"{path}: holds no .yaml or .json file. `critbench init` writes examples.")
        found |= {file.resolve(): file for file in inside}
    return list(found.values())


def load_scenarios(paths: Sequence[StrPath]) -> list[Scenario]:
    """Every scenario in these files and folders. Brand and settings files in a folder are passed over."""
    scenarios: dict[str, tuple[Path, Scenario]] = {}
    named = set(map(Path, paths))
    for path in authored_paths(paths):
        if path in named or kind_of(AuthoredFile.read(path)) == "scenario":
            scenario = load_scenario(path)
            if twin := scenarios.get(scenario.scenario_id):
                raise InputError(f"{path}: scenario_id '{scenario.scenario_id}' is also in {twin[0]}. Rename one.")
            scenarios[scenario.scenario_id] = path, scenario
    if not scenarios:
        raise InputError(f"No scenario in {', '.join(map(str, paths))}. `critbench init` writes an example.")
    return [scenario for _, scenario in scenarios.values()]


@cache
def _default_config() -> Config:
    return Config.model_validate(AuthoredFile.read(Path(__file__).parents[1] / "defaults.yaml").data)


def load_config(path: StrPath | None = None) -> Config:
    """The default settings, with this file's over them."""
    if path is None:
        return _default_config()
    file = AuthoredFile.read(Path(path))
    given = {key: value for key, value in file.data.items() if value is not None}
    return validated(Config, merge(_default_config().model_dump(), given), [file])
