"""Parts of the product whose libraries are installed only on request."""

from importlib.util import find_spec


class MissingExtra(RuntimeError):
    pass


def require(extra: str, setting: str, *modules: str) -> None:
    if not all(find_spec(module) for module in modules):
        raise MissingExtra(f"{setting} needs the `{extra}` extra. Install it with: pip install 'fufan[{extra}]'")
