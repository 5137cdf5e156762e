"""Keeps every released name working, with no stub files. Adapters are loaded when first used."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType

from bot.released.paths import MOVED_MODULES, MOVED_NAMES

_LOST_A_MODULE = {old.rpartition(".")[0] for old in MOVED_MODULES}


def keep_old_imports_working() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MOVED_MODULES:
            return ModuleSpec(name, _Alias())
        has_lost = name in MOVED_NAMES or name in _LOST_A_MODULE
        spec = PathFinder.find_spec(name, path) if has_lost else None
        if spec and spec.origin:
            spec.loader = _WithOldNames(name, spec.origin)
        return spec


class _Alias(Loader):
    """An old path gives the very same module object as the new one."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED_MODULES[module.__name__])


class _WithOldNames(SourceFileLoader):
    """Loads a module, and gives it and its classes back the names that they have lost."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        homes = {}
        for path, home in MOVED_NAMES.get(self.name, {}).items():
            owner, _, name = path.rpartition(".")
            address = home if ":" in home else f"{home}:{name}"
            if name == "__init__":
                kind = getattr(module, owner)
                kind.__init__ = resolve_name(address)(kind.__init__)
            elif owner:
                setattr(getattr(module, owner), name, _Member(address))
            else:
                homes[name] = address

        def find(name: str) -> object:
            if name in homes:
                return resolve_name(homes[name])
            if (old_path := f"{self.name}.{name}") in MOVED_MODULES:
                return import_module(old_path)
            raise AttributeError(f"module {self.name!r} has no attribute {name!r}")

        vars(module)["__getattr__"] = find


class _Member:
    """A method or property that is defined in an adapter's module."""

    def __init__(self, address: str) -> None:
        self._address = address

    def __get__(self, instance: object, owner: type | None = None) -> object:
        return resolve_name(self._address).__get__(instance, owner)
