"""One writer at a time. The lock is a file of its own beside the record, there only while it is held."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from referee.errors import FileTrouble


@contextmanager
def writer_lock(record: Path) -> Iterator[None]:
    """The system frees the lock of a process that is killed, and the next writer clears its file away."""
    from filelock import FileLock, Timeout  # Slow to import, and readers never need it.

    real = Path(os.path.realpath(record))
    lock_file = real.with_name(f".{real.name}.lock")
    lock = FileLock(lock_file, timeout=0, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise FileTrouble(
            f"{record} is already open at another table, and only one may write to it. "
            "Type `quit` there first. `referee show` can look at it meanwhile."
        ) from None
    except OSError as error:
        raise FileTrouble(
            f"Cannot write in the folder {real.parent}: {error.strerror}. Make it writable or free some space."
        ) from None
    try:
        yield
    finally:
        with suppress(OSError):  # Windows refuses while it is open, and there the release removes it.
            lock_file.unlink()
        lock.release()
