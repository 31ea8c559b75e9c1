"""A real PostgreSQL, nginx and PgBouncer, on loopback."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from scripts.programs import find
from tests.support.waiting import wait_for

DEPLOY = Path(__file__).parents[2] / "deploy"
PASSWORD = "hush-hush"


def program(name):
    found = find(name)
    assert found, f"There is no {name}. `python -m scripts.programs` installs it."
    return found


def free_port():
    """Below the ports that the system hands out, so that nothing takes it while its server is down."""
    while True:
        try:
            with socket.create_server(("127.0.0.1", port := 20_000 + secrets.randbelow(10_000))):
                return port
        except OSError:
            continue


def is_listening(port):
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", port)) == 0


class Postgres:
    def __init__(self):
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="postgres")), free_port()
        self._how = {"cwd": self.folder, "user": "nobody" if os.geteuid() == 0 else None}
        if self._how["user"]:
            shutil.chown(self.folder, "nobody")
        initdb = [program("initdb"), "--no-sync", "--no-locale", "-E", "UTF8", "-A", "trust", "-U", "night", "data"]
        subprocess.run(initdb, check=True, capture_output=True, **self._how)
        self.process = None

    def url(self, name="postgres"):
        return f"postgresql://night:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self, settings=""):
        sql(self.url(), f"CREATE DATABASE {(name := f'test_{secrets.token_hex(4)}')} {settings}")
        return self.url(name)

    @contextmanager
    def through_pgbouncer(self, url):
        """Gives the database's URL through a pool in transaction mode, whose connections take turns."""
        port = free_port()
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port} user=night\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n"
        )
        with subprocess.Popen([program("pgbouncer"), "--quiet", "pgbouncer.ini"], **self._how) as process:
            try:
                wait_for(lambda: is_listening(port))
                yield url.replace(f":{self.port}/", f":{port}/")
            finally:
                process.kill()

    def start(self):
        if self.process is None:
            command = [program("initdb").with_name("postgres"), "-D", "data", "-h", "127.0.0.1", "-k", ""]
            with (self.folder / "log").open("ab") as log:
                self.process = subprocess.Popen([*command, "-p", str(self.port)], stderr=log, **self._how)
            wait_for(self._answers)
        return self

    def _answers(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        try:
            return sql(self.url(), "SELECT 1")
        except psycopg.OperationalError:
            return False

    def crash(self):
        """It stops at once, and has to recover from its log when it next starts."""
        if self.process:
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait()
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)


class RunningPostgres(Postgres):
    """One that `make test-windows` has started, since a program under Wine can't start Linux's."""

    def __init__(self, port):
        self.port = port

    def start(self):
        return self

    def __exit__(self, *_):
        pass


def sql(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


@contextmanager
def nginx(folder, *ports):
    """With the configuration that we ship, but for the ports. Gives its URL."""
    port, processes = free_port(), (DEPLOY / "robotnight.processes").read_text()
    (folder / "robotnight.processes").write_text(
        processes.replace(":8001 ", f":{ports[0]} ").replace(":8002 ", f":{ports[1]} ")
    )
    site = (DEPLOY / "nginx.conf").read_text().replace("listen 80;", f"listen 127.0.0.1:{port};")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(
        f"{'user root;' * (os.geteuid() == 0)} daemon off; worker_processes 2; pid nginx.pid; events {{}}\n"
        f"http {{ access_log off; {scratch}\n{site}}}"
    )
    with subprocess.Popen([program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "nginx.log"]) as process:
        try:
            wait_for(lambda: process.poll() is not None or is_listening(port))
            assert process.poll() is None, (folder / "nginx.log").read_text()
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()
