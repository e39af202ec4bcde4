"""Write the whole tutor as a static site: any plain file server can serve it, from any folder, and
it works offline after one visit. The first build fetches Pyodide and NumPy with npm and pip.

DIR must be new, empty, or a site that this command wrote. Other files put there since are kept.

examples:
  euchre-tutor site public
  euchre-tutor site public --lessons my-lessons/
  python3 -m http.server -d public
"""

import argparse
from pathlib import Path

from euchre_tutor.cli.shared import add_json, print_json
from euchre_tutor.cli.site import folder
from euchre_tutor.cli.site.release import build
from euchre_tutor.engine.course.lessons.catalogue import load_catalogue
from euchre_tutor.engine.errors import EuchreError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where to write the site")
    parser.add_argument("--lessons", type=Path, metavar="DIR", help="add a folder of your lessons")
    add_json(parser)


def run(args: argparse.Namespace) -> None:
    if args.lessons and not args.lessons.is_dir():
        raise EuchreError(f"--lessons: {args.lessons} is not a folder.")
    catalogue = load_catalogue(args.lessons)
    if catalogue.problems:
        raise EuchreError("\n".join(catalogue.problems))
    try:
        folder.check(args.folder)
        release = build(catalogue)
        folder.write(args.folder, release.files)
    except OSError as error:
        raise EuchreError(f"{error.filename or args.folder}: {error.strerror}.") from None
    lessons, size = len(catalogue.lessons), sum(map(len, release.files.values()))
    if args.json:
        counts = {"lessons": lessons, "files": len(release.files), "bytes": size}
        print_json({"folder": str(args.folder), "release": release.name, **counts})
    else:
        print(f"Wrote the site, with {lessons} lessons, to {args.folder} ({size / 1e6:.1f} MB).")
        print(f"To try it: python3 -m http.server --bind 127.0.0.1 -d {args.folder}")
