"""Starting the bot and its workers in milliseconds, for those who kill them over and over.

`python -m tests.process.forking URL`, in the bot's folder, imports everything once. It then forks a real process for
each connection to its socket, which stands in for that process's pipes.
"""

import asyncio
import os
import signal
import socket
import sys
from contextlib import suppress
from pathlib import Path

SOCKET = "forking.socket"
ROLES = ("bot", "steps", "drawing")


class Forked:
    """As much of `asyncio.subprocess.Process` as is used."""

    def __init__(self, pid, reader, writer):
        self.pid, self.stdin, self.returncode = pid, writer, None
        self.stdout = self.stderr = reader

    @classmethod
    async def start(cls, folder, role):
        reader, writer = await asyncio.open_unix_connection(folder / SOCKET)
        writer.write(bytes([ROLES.index(role)]))
        return cls(int(await reader.readline()), reader, writer)

    def kill(self):
        if not self.stdout.at_eof():
            os.kill(self.pid, signal.SIGKILL)

    async def wait(self):
        self.stdin.close()
        self.returncode = -signal.SIGKILL


def _become(role, connection):
    import bot
    from services.worker_process import serve

    Path(f"{role}.pid.new").write_text(str(os.getpid()))
    Path(f"{role}.pid.new").replace(f"{role}.pid")
    connection.sendall(b"%d\n" % os.getpid())
    if role == "bot":
        os.dup2(connection.fileno(), sys.stderr.fileno())
        bot.main()
    with suppress(ConnectionError):  # how a socket, unlike a pipe, may say that the bot has died
        serve(connection.makefile("rb"), connection.makefile("wb"), [])
    os._exit(0)


def _warm_up():
    """What every process would otherwise work out again after each kill."""
    from presentation import catalogues
    from presentation.board.backdrop import backdrop_of
    from rules.dice import Dice
    from rules.languages import LANGUAGES
    from rules.race import Join, Race, Settings, Start, Strength, apply, decide
    from rules.race.circuits import bundled, pack, unpack

    for language in LANGUAGES:
        for name in catalogues._sources(language):
            if name.startswith("command-") or language == LANGUAGES[0]:
                for markdown in (True, False):
                    catalogues.bundle(language, markdown)._lookup(name.lstrip("-"), name.startswith("-"))
    track, race, dice = unpack(pack(bundled("valdeluz"))), Race(settings=Settings(laps=3)), Dice("warm")
    backdrop_of(track)
    for command in (*(Join(name, computer=Strength.REGULAR) for name in "abc"), Start()):
        race, _ = apply(race, command, dice, track)
    while race.waiting:
        race, _ = apply(race, decide(race, track, race.waiting[0].number), dice, track)


def main():
    import gc

    import bot  # noqa: F401
    import cli.main  # noqa: F401
    from demo.stand_in.loopback import use_stand_in
    from services import app, workers
    from tests.process import fixed_seed  # noqa: F401

    use_stand_in(sys.argv.pop())
    _warm_up()
    gc.freeze()
    workers.ProcessWorker._launch = lambda worker: Forked.start(
        Path(), "steps" if worker.modules == app.STEP_MODULES else "drawing"
    )
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    with socket.create_server(SOCKET, family=socket.AF_UNIX) as server:
        print("Listening", flush=True)
        while True:
            with server.accept()[0] as connection:
                if os.fork() == 0:
                    _become(ROLES[connection.recv(1)[0]], connection)


if __name__ == "__main__":
    main()
