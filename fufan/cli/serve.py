"""`fufan serve`."""

import errno
import gc
import logging
import os
import socket
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fufan import extras
from fufan.cli.common import DEFAULT_DATA, DataFolder, fail, plain_errors

if TYPE_CHECKING:
    from fufan.settings import Settings
    from fufan.wording import Voice

_LOOPBACK_OF_WILDCARD = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def serve(
    restaurant: Annotated[
        Path | None, typer.Option(envvar="FUFAN_RESTAURANT", help="A restaurant folder. Without it, the demo.")
    ] = None,
    data: DataFolder = DEFAULT_DATA,
    host: Annotated[str, typer.Option(help="0.0.0.0 lets in other devices on the network.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8000,
    workers: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    """Serve the API and the pages."""
    # At Python's own threshold, a quarter of the start goes on collections that find nothing.
    gc.set_threshold(10_000)
    import uvicorn
    from alembic.util import CommandError
    from pydantic import ValidationError
    from sqlalchemy.exc import OperationalError

    from fufan.folder import FolderError
    from fufan.folder.read import edited_since
    from fufan.network import address_for_phones, own_addresses
    from fufan.settings import Settings
    from fufan.staff.accounts import LOCK
    from fufan.storage.accounts import new_setup_token
    from fufan.storage.catalogues import Catalogues, last_saved_at
    from fufan.storage.setup import open_database
    from fufan.wording import Voice

    # Workers are separate processes, and find their settings in the environment.
    os.environ["FUFAN_DATA"] = str(data)
    if restaurant:
        os.environ["FUFAN_RESTAURANT"] = str(restaurant)
    with (
        plain_errors(FolderError, ValidationError, OperationalError, OSError, CommandError, extras.MissingExtra),
        closing(open_database(settings := Settings())) as database,
    ):
        if settings.redis_url:
            extras.require("redis", "FUFAN_REDIS_URL", "redis")
        catalogue = Catalogues(database).current().catalogue
        # The demo is tried by readers of either README.
        say = Voice(catalogue.language if settings.restaurant else "en", catalogue.currency)
        # Before the one-time link is replaced: the server that has the port may be showing the present one.
        _require_port(host, port, say)
        with database.write(LOCK) as connection:
            setup_token = new_setup_token(connection)
            if settings.restaurant and (edited := edited_since(settings.restaurant, last_saved_at(connection))):
                typer.secho(say("serve.folder_not_read_again", files=", ".join(edited)), fg="yellow")
    if _LOOPBACK_OF_WILDCARD.get(host) == "127.0.0.1":
        settings.network_address = settings.network_address or address_for_phones(own_addresses())
        os.environ["FUFAN_NETWORK_ADDRESS"] = settings.network_address or ""
    typer.echo("\n".join(_directions(say, settings, _LOOPBACK_OF_WILDCARD.get(host, host), port, setup_token)))
    # Uvicorn would announce the address that it listens on, and 0.0.0.0 is none that a browser opens.
    logging.getLogger("uvicorn.error").addFilter(lambda record: "running on" not in str(record.msg))
    uvicorn.run(
        "fufan.server:create_app",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        access_log=False,
        timeout_graceful_shutdown=15,
    )


def _require_port(host: str, port: int, say: "Voice") -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        problem = "serve.port_in_use" if error.errno == errno.EADDRINUSE else "serve.cannot_listen"
        fail(say(problem, host=host, port=port, other=port + 1, detail=error.strerror))


def _directions(say: "Voice", settings: "Settings", host: str, port: int, setup_token: str | None) -> Iterator[str]:
    from fufan.network import reach

    origin = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    yield say("serve.at", origin=origin)
    if not settings.restaurant:
        yield say("serve.demo")
        if settings.database_url:
            yield say("serve.demo_on_sqlite")
    if settings.network_address and reach(settings.network_address) != "local":
        yield say("serve.for_phones", origin=f"http://{settings.network_address}:{port}")
    if setup_token:
        yield say("serve.create_owner", link=f"{origin}/admin/setup/{setup_token}")
    else:
        yield say("serve.console", link=f"{origin}/admin")
    yield say("serve.keep_open")
