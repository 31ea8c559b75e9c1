import errno
import os
import signal
import sys
import threading
import webbrowser
from contextlib import ExitStack, suppress
from ipaddress import ip_network
from typing import Annotated

import segno
from typer import Option

from robotnight.cli.databases import Data, DatabaseUrl, data_folder, storage_errors_are_mistakes
from robotnight.cli.mistakes import Mistake, bad_values_are_mistakes
from robotnight.server import addresses, logs
from robotnight.server.language_model import Endpoint
from robotnight.server.settings import Networks, Settings


def serve(
    host: Annotated[str, Option(envvar="ROBOTNIGHT_HOST", help="The address to listen on.")] = Settings.host,
    port: Annotated[
        int, Option(envvar="ROBOTNIGHT_PORT", min=0, max=65535, help="0 picks a free one.")
    ] = Settings.port,
    data: Data = None,
    database_url: DatabaseUrl = None,
    public_url: Annotated[
        str | None, Option(envvar="ROBOTNIGHT_PUBLIC_URL", help="The address that players use, behind a proxy.")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        Option(envvar="ROBOTNIGHT_TRUSTED_PROXY", help="An address or network whose X-Forwarded-For is believed."),
    ] = None,
    room_password: Annotated[
        str | None, Option(envvar="ROBOTNIGHT_ROOM_PASSWORD", help="Asked of whoever opens a room, not of guests.")
    ] = None,
    keep_days: Annotated[
        int,
        Option(
            envvar="ROBOTNIGHT_KEEP_DAYS", min=0, max=36500, help="Days that an unused room is kept. 0 is for ever."
        ),
    ] = Settings.keep_days,
    max_rooms: Annotated[
        int, Option(envvar="ROBOTNIGHT_MAX_ROOMS", min=1, help="Rooms in use at once.")
    ] = Settings.max_rooms,
    max_sockets: Annotated[
        int, Option(envvar="ROBOTNIGHT_MAX_SOCKETS", min=1, help="WebSockets at once. One address can have half.")
    ] = Settings.max_sockets,
    metrics_from: Annotated[
        list[str] | None,
        Option(envvar="ROBOTNIGHT_METRICS_FROM", help="An address or network that may read /metrics."),
    ] = None,
    bot_pace: Annotated[
        float, Option(envvar="ROBOTNIGHT_BOT_PACE", min=0, max=20, help="Multiplies the pause before a bot moves.")
    ] = Settings.bot_pace,
    llm_url: Annotated[
        str | None,
        Option(
            envvar="ROBOTNIGHT_LLM_URL",
            help="An OpenAI-compatible endpoint for the llm bot. Any key comes from ROBOTNIGHT_LLM_KEY.",
        ),
    ] = None,
    llm_model: Annotated[str | None, Option(envvar="ROBOTNIGHT_LLM_MODEL", help="The model to ask for there.")] = None,
    llm_timeout: Annotated[
        float, Option(envvar="ROBOTNIGHT_LLM_TIMEOUT", min=0.1, max=600, help="Seconds before sharp covers a line.")
    ] = Endpoint.seconds,
    llm_calls: Annotated[
        int, Option(envvar="ROBOTNIGHT_LLM_CALLS", min=1, max=10**9, help="The most calls to the model in an hour.")
    ] = Settings.model_calls_an_hour,
    no_browser: Annotated[
        bool, Option("--no-browser", envvar="ROBOTNIGHT_NO_BROWSER", help="Don't open a browser.")
    ] = False,
) -> None:
    """Start the server. Friends join from their phones."""
    # Imported here because they take most of a second, which no other command, and no bot's process, should pay.
    from robotnight.server.web import running
    from robotnight.storage.database import open_database, place_of, url_in
    from robotnight.storage.lock import server_lock

    with bad_values_are_mistakes("--public-url: "):
        public_url = addresses.base_url(public_url) if public_url else None
    language_model = _endpoint(llm_url, llm_model, llm_timeout)
    proxies, scrapers = _networks("--trusted-proxy", trusted_proxy), _networks("--metrics-from", metrics_from)
    if room_password is not None and not (room_password.strip() and room_password.isprintable()):
        raise Mistake("--room-password: it must be one line, and not empty.")
    try:
        listener = running.listen(host, port)
    except OSError as error:
        raise Mistake(_listen_error_message(host, port, error)) from None
    except (TypeError, UnicodeError):  # How `socket` refuses a name that it can't encode.
        raise Mistake(f"--host: {host!r} is not an address or a host name.") from None
    with listener, ExitStack() as held:
        with storage_errors_are_mistakes():
            database_url = database_url or url_in(data_folder(data))
            held.enter_context(server_lock(database_url))  # First, so that no running server's tables are upgraded.
            engine = open_database(database_url)
        settings = Settings(
            host=host,
            port=listener.getsockname()[1],
            public_url=public_url,
            bot_pace=bot_pace,
            language_model=language_model,
            model_calls_an_hour=llm_calls,
            room_password=room_password,
            trusted_proxies=proxies,
            metrics_from=scrapers,
            max_rooms=max_rooms,
            max_sockets=max_sockets,
            keep_days=keep_days,
        )
        here = addresses.url_of("localhost" if host in addresses.EVERY_INTERFACE else host, settings.port)
        _print_welcome(settings, here, place_of(engine))
        if not no_browser and has_desktop():
            threading.Thread(target=webbrowser.open, args=(here,), daemon=True).start()
        logs.set_up()
        running.allow_many_sockets()
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it ends as Ctrl+C does, with status 0.
        with suppress(KeyboardInterrupt):
            running.create_server(engine, settings).run([listener])


def has_desktop() -> bool:
    """Without a desktop, `webbrowser` would start a text browser in the server's own terminal."""
    if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        return True
    return sys.platform in ("win32", "darwin") and "SSH_CONNECTION" not in os.environ


def _endpoint(url: str | None, model: str | None, seconds: float) -> Endpoint | None:
    url, model = (url or "").strip(), (model or "").strip()
    key = os.environ.get("ROBOTNIGHT_LLM_KEY", "").strip()
    if not url and not model:
        return None
    if not url or not model:
        raise Mistake("--llm-url and --llm-model go together. Give both, or neither.")
    if not (key.isascii() and key.isprintable()):
        raise Mistake("ROBOTNIGHT_LLM_KEY: a key is one line of plain ASCII. Copy it again.")
    with bad_values_are_mistakes("--llm-url: "):
        return Endpoint(url, model, key or None, seconds)


def _networks(flag: str, given: list[str] | None) -> Networks:
    with bad_values_are_mistakes(f"{flag}: "):
        return tuple(ip_network(each, strict=False) for text in given or () for each in text.replace(",", " ").split())


def _listen_error_message(host: str, port: int, error: OSError) -> str:
    if error.errno == errno.EADDRINUSE:
        other = port + 1 if port < 65535 else Settings.port
        by_make = f" (or make run PORT={other})" if "MAKELEVEL" in os.environ else ""
        return (
            f"Port {port} is already in use. If Robot Night is running there, open http://localhost:{port}.\n"
            f"Otherwise pick another port: robotnight serve --port {other}{by_make}"
        )
    return f"Can't listen on {host}, port {port}: {error.strerror}. Try another --host or --port."


def _print_welcome(settings: Settings, here: str, database: str) -> None:
    known = [*filter(None, [settings.public_url]), *addresses.lan_urls(settings.host, settings.port)]
    reachable = [url for url in known if addresses.is_shareable(url)]
    print(f"Robot Night is on.\n\n  On this computer:  {here}")
    if reachable:
        print(f"  On phones:         {reachable[0]}")
        for url in reachable[1:]:
            print(f"                 or  {url}")
        print()
        segno.make_qr(reachable[0]).terminal(compact=True, border=2)
    elif settings.host in addresses.EVERY_INTERFACE:
        print("  Phones can't join yet: this computer is on no network.")
    else:
        print("  Phones can't join: the server listens on this computer only. Leave out --host to let them in.")
    if settings.language_model:
        print(f"\nA game with an llm bot in it sends its talk to the model {settings.language_model.model}.")
    kept = f", until a room has not been used for {settings.keep_days} days" if settings.keep_days else ""
    print(f"\nGames are saved in {database}{kept}. Press Ctrl+C to stop.", flush=True)
