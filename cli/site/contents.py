"""Which Python files a browser gets: the standard library, NumPy, and the tutor with its needs."""

import zipfile
from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatchcase
from importlib.metadata import distribution
from pathlib import Path

from euchre_tutor.cli import ROOT
from euchre_tutor.cli.site.downloads import NUMPY, fetched
from euchre_tutor.engine.course.lessons.catalogue import Catalogue, Course
from euchre_tutor.ui.hosts.built_lessons import LESSONS_FILE, pickled_lessons

Files = dict[str, bytes]

_LIBRARIES = ("PyYAML", "fsrs", "segno", "typing_extensions")
_UNUSED_IN_PYTHON = """
    _pyrepl _pydatetime* _pydecimal* _pyio* __phello__ _osx_support* antigravity* bdb* cProfile*
    configparser* dbm doctest* email ftplib* html http imaplib* mailbox* modulefinder*
    multiprocessing optparse* pdb* pickletools* plistlib* poplib* profile* pstats* pyclbr* pydoc*
    pydoc_data smtplib* socketserver* sqlite3 tabnanny* this* tomllib trace.py turtle* unittest
    urllib/request* urllib/robotparser* wave* wsgiref xml xmlrpc zoneinfo
"""
_ENCODINGS = "__init__ aliases ascii cp1252 cp437 idna latin_1 mac_roman punycode *unicode* utf_*"
_UNUSED_IN_NUMPY = """
    *.pyi *.pxd *.h *.a *.pc *.ini */tests *_tests.* */include */_examples *.dist-info
    numpy/_core/_simd.* numpy/_pyinstaller numpy/conftest.py numpy/f2py numpy/fft numpy/ma
    numpy/polynomial numpy/testing numpy/linalg/lapack_lite.* numpy/lib/recfunctions.py
"""
_UNUSED_IN_LIBRARIES = "segno/cli.py segno/helpers.py"
_STAND_INS = {
    "numpy/_core/_add_newdocs": "",
    "numpy/linalg/_umath_linalg": "",
    "numpy/random/_mt19937": "class MT19937: ...",
    "numpy/random/_philox": "class Philox: ...",
    "numpy/random/_sfc64": "class SFC64: ...",
    "numpy/random/mtrand": "class RandomState: ...",
    "segno/writers": "",
}
"""Large modules that their library always imports and the pages never use, with what takes their
place. So of `numpy.random` only `default_rng` works, and of a QR code only its matrix.
"""
_UNUSED_IN_THE_TUTOR = """
    ui/web */__pycache__ */.* *.c
    ui/hosts/lesson_folder.py ui/hosts/processes.py ui/hosts/server.py ui/hosts/streamlit_app.py
"""


def standard_library(pyodide: Path) -> Files:
    def is_used(name: str) -> bool:
        if name.startswith("encodings/"):
            return _matches(Path(name).stem, _ENCODINGS)
        return not _matches(name, _UNUSED_IN_PYTHON)

    return {name: data for name, data in _in_zip(pyodide / "python_stdlib.zip") if is_used(name)}


def numpy() -> Files:
    files = _in_zip(fetched(NUMPY))
    return _with_stand_ins({name: data for name, data in files if is_shipped_with_numpy(name)})


def is_shipped_with_numpy(name: str) -> bool:
    return not _matches(name, _UNUSED_IN_NUMPY)


def tutor(catalogue: Catalogue) -> Files:
    files = {"euchre_tutor/__init__.py": b"", f"euchre_tutor/{LESSONS_FILE}": _pickled(catalogue)}
    for path in (path for part in ("engine", "ui") for path in (ROOT / part).rglob("*")):
        name = path.relative_to(ROOT).as_posix()
        if path.is_file() and not _matches(name, _UNUSED_IN_THE_TUTOR):
            files[f"euchre_tutor/{name}"] = path.read_bytes()
    for library in _LIBRARIES:
        sources = (file for file in distribution(library).files or () if file.suffix == ".py")
        used = (file for file in sources if not _matches(file.as_posix(), _UNUSED_IN_LIBRARIES))
        files |= {file.as_posix(): file.read_binary() for file in used}
    return _with_stand_ins(files)


def _with_stand_ins(files: Files) -> Files:
    kept: Files = {}
    for name, data in files.items():
        module = name.partition(".")[0]
        kept |= (
            {f"{module}.py": _STAND_INS[module].encode()} if module in _STAND_INS else {name: data}
        )
    return kept


def licences() -> Files:
    """Each under the name of what it is for."""
    kept = Path(__file__).with_name("licences").iterdir()
    own = ROOT / "LICENSE"  # in a checkout
    in_numpy = (data for name, data in _in_zip(fetched(NUMPY)) if ".dist-info/licenses/" in name)
    return {
        **{path.name: path.read_bytes() for path in kept},
        **{f"{library.lower()}.txt": _licence_of(library) for library in _LIBRARIES},
        "euchre-tutor.txt": own.read_bytes() if own.exists() else _licence_of("euchre-tutor"),
        "numpy.txt": b"\n\n".join(in_numpy),
    }


def _licence_of(installed: str) -> bytes:
    texts = (it for it in distribution(installed).files or () if it.name.startswith("LICENSE"))
    return b"\n\n".join(text.read_binary() for text in texts)


def _pickled(catalogue: Catalogue) -> bytes:
    """Without what only `check` needs, which names the builder's own files."""
    lessons = {
        name: replace(lesson, advice=(), doubts=(), place="")
        for name, lesson in catalogue.lessons.items()
    }

    def stripped(course: Course) -> Course:
        return replace(course, lessons=tuple(lessons[lesson.id] for lesson in course.lessons))

    courses = tuple(map(stripped, catalogue.courses))
    paths = {name: stripped(path) for name, path in catalogue.paths.items()}
    return pickled_lessons(Catalogue(courses, lessons, (), paths))


def _in_zip(path: Path) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(path) as archive:
        yield from ((it.filename, archive.read(it)) for it in archive.filelist if not it.is_dir())


def _matches(name: str, patterns: str) -> bool:
    """A pattern names files, or folders with all that is in them."""
    return any(fnmatchcase(name, it) or fnmatchcase(name, f"{it}/*") for it in patterns.split())
