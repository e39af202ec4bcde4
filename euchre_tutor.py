"""Makes a checkout the package `euchre_tutor`, whatever its folder is called, with no install."""

from importlib.machinery import ModuleSpec
from pathlib import Path

__spec__ = ModuleSpec(__name__, None, is_package=True)  # a namespace, as an install is
__path__ = __spec__.submodule_search_locations = [str(Path(__file__).resolve().parent)]
