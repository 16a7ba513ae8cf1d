"""Fixtures for an empty store of each kind. The tests start a PostgreSQL of their own."""

import atexit
import os
import secrets
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import pytest


class Cluster:
    """It listens only on a socket in its own folder."""

    def __init__(self, programs):
        self.folder, self._programs = Path(tempfile.mkdtemp(prefix="pg")), programs
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(self.folder, self._user)
        atexit.register(shutil.rmtree, self.folder)
        self._run(
            "initdb", "-D", "data", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"
        )
        self.start()
        atexit.register(self.stop)

    def start(self):
        self._run(
            "pg_ctl", "start", "-D", "data", "-l", "log", "-o", f"-k {self.folder} -c listen_addresses="
        )

    def stop(self):
        self._run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def new_database(self):
        name = f"test_{secrets.token_hex(4)}"
        self._run("createdb", "-h", self.folder, "-U", "test", name)
        return f"postgresql://test@/{name}?host={self.folder}"

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(command, cwd=self.folder, user=self._user, check=True, stdout=subprocess.DEVNULL)


@cache
def cluster():
    found = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), *filter(None, [shutil.which("initdb")])]
    if not found:
        pytest.skip("PostgreSQL is not installed: run .ci/install-services")
    return Cluster(Path(found[0]).parent)


@pytest.fixture
def postgres():
    return cluster().new_database()


@pytest.fixture(params=["sqlite", "postgres"])
def any_place(request, tmp_path):
    return cluster().new_database() if request.param == "postgres" else str(tmp_path / "store.db")
