"""Running the async core from plain code."""

import asyncio
import os
import threading
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")


@cache
def _loop(process_id: int) -> asyncio.AbstractEventLoop:
    # One loop in a thread of its own works beside a caller's loop, and keeps connections open between calls.
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="critbench", daemon=True).start()
    return loop


def run_sync(work: Coroutine[Any, Any, T]) -> T:
    """The result of `work`, in a script, a notebook or a running event loop. Ctrl-C cancels it cleanly."""
    loop, done = _loop(os.getpid()), threading.Event()
    if threading.current_thread().name == "critbench":
        # An async agent is calling CritBench: waiting here would block the loop that must do the work.
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(1) as pool:
            return pool.submit(asyncio.run, work).result()

    async def watched() -> T:
        try:
            return await work
        finally:
            done.set()

    future = asyncio.run_coroutine_threadsafe(watched(), loop)
    try:
        return future.result()
    except KeyboardInterrupt:
        future.cancel()
        done.wait(5)
        raise


async def together(works: Iterable[Coroutine[Any, Any, T]]) -> list[T]:
    """All the results, in order. The first error cancels the rest and is raised as itself."""
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(work) for work in works]
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
    return [task.result() for task in tasks]


async def for_each(items: Iterable[T], work: Callable[[T], Awaitable[object]], concurrency: int) -> None:
    """Do `work` on each item, holding only a few in memory. The client's limit paces the calls."""
    remaining = iter(items)

    async def worker() -> None:
        for item in remaining:
            await work(item)
            await asyncio.sleep(0)  # work that never waits must still let Ctrl-C in

    # Twice the limit keeps it full while some items wait to retry.
    await together(worker() for _ in range(2 * concurrency))
