"""The game's end of the pipe to the worker. Threads do the waiting, so a frame never does."""

import contextlib
from collections import deque
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, Protocol

from game.solving.messages import Reply, Request

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess


class Link(Protocol):
    replies: deque[Reply[object]]
    alive: bool

    def send(self, request: Request[object]) -> None: ...

    def close(self) -> None: ...


class ProcessLink:
    def __init__(self) -> None:
        self.replies: deque[Reply[object]] = deque()
        self.alive = True
        self._requests: SimpleQueue[Request[object] | None] = SimpleQueue()
        self._sender = Thread(target=self._start_and_send, daemon=True)
        self._sender.start()

    def send(self, request: Request[object]) -> None:
        self._requests.put(request)

    def close(self) -> None:
        self._requests.put(None)
        self._sender.join(2)

    def _start_and_send(self) -> None:
        import multiprocessing  # here, so that the first frame does not wait for it

        from game.solving.worker import serve

        try:
            context = multiprocessing.get_context("spawn")
            pipe, far_end = context.Pipe()
            process = context.Process(target=serve, args=(far_end,), daemon=True)
            process.start()
        except OSError:
            self.alive = False
            return
        far_end.close()
        receiver = Thread(target=self._receive, args=(pipe, process), daemon=True)
        receiver.start()
        with contextlib.suppress(OSError):
            for request in iter(self._requests.get, None):
                pipe.send(request)
        process.kill()
        process.join()
        receiver.join()
        pipe.close()

    def _receive(self, pipe: "Connection", process: "BaseProcess") -> None:
        from multiprocessing.connection import wait

        with contextlib.suppress(EOFError, OSError):
            # On Windows the pipe stays open if the worker dies before it has taken its end over.
            while pipe in wait([pipe, process.sentinel]):
                self.replies.append(pipe.recv())
        self.alive = False
