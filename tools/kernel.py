"""Build the coach's WebAssembly kernel from its C source. It needs the `kernel` extra."""

import subprocess
import sys
from argparse import ArgumentParser
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

SOURCE = Path(__file__).resolve().parent.parent / "engine/bots/learnt/kernel.c"
BUILT = SOURCE.with_suffix(".wasm")
_FLAGS = (
    "--target=wasm32-freestanding -mcpu=mvp -msimd128 -O3 -Wall -Wextra -Werror -nostdlib -s "
    "-Wl,--no-entry -Wl,-z,stack-size=65536"
)


def compiled() -> bytes:
    if not find_spec("ziglang"):
        sys.exit('The kernel is built with Zig. Install it with: pip install -e ".[kernel]"')
    with TemporaryDirectory() as folder:
        output = Path(folder, BUILT.name)
        command = [sys.executable, "-m", "ziglang", "cc", *_FLAGS.split(), SOURCE.name]
        if subprocess.run([*command, "-o", output], cwd=SOURCE.parent).returncode:
            sys.exit(f"{SOURCE.name} does not compile.")
        return output.read_bytes()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only compare with the built file")
    if not parser.parse_args().check:
        print(f"Wrote {BUILT.name}: {BUILT.write_bytes(compiled()):,} bytes.")
    elif not BUILT.exists() or BUILT.read_bytes() != compiled():
        sys.exit(f"{BUILT.name} does not match {SOURCE.name}. Run: python -m tools.kernel")


if __name__ == "__main__":
    main()
