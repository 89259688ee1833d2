"""The `critbench` command."""

import atexit
import gc
import io
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from critbench import __version__
from critbench.cli.streams import outliving_its_reader
from critbench.errors import InputError, ProviderError
from critbench.llm import library

# Each is a module here with a `command` function, which imports what it needs when it is called.
COMMANDS = [
    "run",
    "score",
    "gate",
    "waive",
    "duel",
    "sweep",
    "index",
    "novelty",
    "compare",
    "export",
    "audit",
    "calibrate",
    "pick",
    "validate",
    "init",
]
typed_arguments: list[str] = []  # for printing the command that resumes a run


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"critbench {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Print the version.")] = False,
) -> None:
    """Is this AI-made creative work any good, and is it safe to send?"""


def build_app(commands: Sequence[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    app.callback()(_root)
    for name in commands:
        app.command(name)(import_module(f"critbench.cli.{name}").command)
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command, and turn the errors that users can mend into one message."""
    if arguments is None:
        arguments = sys.argv[1:]
        _tune_garbage_collector()
        sys.stdout, sys.stderr = map(outliving_its_reader, (sys.stdout, sys.stderr))
        # A cancelled CI job must stop its agents too, as Ctrl-C does.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
    typed_arguments[:] = arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    wanted = [name for name in arguments[:1] if name in COMMANDS]
    try:
        build_app(wanted or COMMANDS)(list(arguments), prog_name="critbench")
    except InputError as error:
        _stop(str(error), 2)
    except ProviderError as error:
        _stop(str(error), 3)
    except OSError as error:
        _stop(f"{error.filename or 'A file could not be used'}: {error.strerror or error}.", 2)


def _tune_garbage_collector() -> None:
    """Collecting during the imports, and again on exit, takes a sixth of a short command's time."""
    library.owns_process = True
    # The older generations must come round often, or a long run keeps every parsed reply.
    gc.set_threshold(100_000, 1, 1)
    atexit.register(gc.freeze)


def _stop(message: str, code: int) -> NoReturn:
    from critbench.reports.terminal import note

    note(f"Error: {message}")
    sys.exit(code)
