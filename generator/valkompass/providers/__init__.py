"""The dialects in which a model can be asked. Each is one file here, and `dialect:` is that file's name."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from valkompass.errors import suggest, user_error

if TYPE_CHECKING:
    from valkompass.providers.dialect import Dialect

DEFAULT_DIALECT = "openai"  # also of stored records that name none
SHARED_MODULES = ("batches", "dialect", "faults", "model_names")


def dialect_names() -> list[str]:
    return sorted(module.name for module in iter_modules(__path__) if module.name not in SHARED_MODULES)


@cache
def find_dialect(name: str | None) -> "Dialect":
    """The `DIALECT` of the file with this name."""
    name = name or DEFAULT_DIALECT
    if name not in dialect_names():
        raise user_error(f'this version has no dialect "{name}". {suggest(name, dialect_names())}')
    dialect: Dialect = import_module(f"{__name__}.{name}").DIALECT
    return dialect
