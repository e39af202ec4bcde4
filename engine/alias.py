"""Where a checkout is on the path, `engine.x` is `euchre_tutor.engine.x` and not a second copy."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType


class _Alias(MetaPathFinder, Loader):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        ours = name.startswith("engine.") and find_spec(f"euchre_tutor.{name}")
        return ModuleSpec(name, self) if ours else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(f"euchre_tutor.{module.__name__}")


def redirect() -> None:
    sys.meta_path.insert(0, _Alias())
    sys.modules["engine"] = import_module("euchre_tutor.engine")
