"""`fufan staff`: accounts for the console."""

from typing import Annotated, Literal

import typer

from fufan.cli.common import DEFAULT_DATA, DataFolder, existing_database, fail

BY = "fufan staff"

app = typer.Typer(help="Manage the console's accounts.", no_args_is_help=True)


@app.command()
def add(
    username: str,
    role: Literal["owner", "manager", "staff"] = "owner",
    store: Annotated[list[str] | None, typer.Option(help="A store's id. Repeat it for several.")] = None,
    name: Annotated[str, typer.Option(help="What guests see when this person joins a chat.")] = "",
    data: DataFolder = DEFAULT_DATA,
) -> None:
    """Add an account. Asks for its password."""
    from fufan.staff import accounts
    from fufan.storage.catalogues import Catalogues

    with existing_database(data) as database:
        known = Catalogues(database).current().stores
        if unknown := set(store or ()) - known.keys():
            fail(f"No such store: {', '.join(unknown)}. The stores are {', '.join(known)}.")
        account = accounts.new_account(username, name, role, store or (), _ask_password())
        with database.write(accounts.LOCK) as connection:
            accounts.add(connection, BY, account)
    typer.echo(f"Added {account.username} ({role}).")


@app.command()
def password(username: str, data: DataFolder = DEFAULT_DATA) -> None:
    """Set an account's password, and sign it out everywhere."""
    from fufan.staff import accounts
    from fufan.staff.changes import NotFound

    with existing_database(data) as database:
        password_hash = accounts.hash_password(_ask_password())
        try:
            with database.write(accounts.LOCK) as connection:
                accounts.change(connection, BY, accounts.as_username(username), password_hash=password_hash)
        except NotFound:
            fail(f"No such account: {username}.")
    typer.echo("The password is changed.")


def _ask_password() -> str:
    return str(typer.prompt("Password", hide_input=True, confirmation_prompt=True))
