"""Keeps every released import working, with no stub files. Nothing is loaded until asked for."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType

from bot.released.paths import MOVED_MODULES, MOVED_NAMES


def keep_old_imports_working() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MOVED_MODULES:
            return ModuleSpec(name, _Alias())
        spec = PathFinder.find_spec(name, path) if name in MOVED_NAMES else None
        if spec and spec.origin:
            spec.loader = _InPlace(name, spec.origin)
        return spec


class _Alias(Loader):
    """An old path gives the very same module object as the new one."""

    def exec_module(self, module: ModuleType) -> None:
        old_path = module.__name__
        sys.modules[old_path] = import_module(MOVED_MODULES[old_path])
        _forward_names(old_path, sys.modules[old_path])


class _InPlace(SourceFileLoader):
    """Loads a module that kept its path but lost a name."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _forward_names(module.__name__, module)


def _forward_names(old_path: str, module: ModuleType) -> None:
    def find(name: str) -> object:
        home = MOVED_NAMES.get(old_path, {}).get(name)
        if home is None:
            raise AttributeError(f"module {old_path!r} has no attribute {name!r}")
        return resolve_name(home if ":" in home else f"{home}:{name}")

    vars(module)["__getattr__"] = find
