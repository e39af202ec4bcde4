// node compile.mjs FOLDER: writes a .pyc beside each .py, with the Python that will run them.

import { loadPyodide } from "./pyodide.mjs";

// Without the columns of each instruction, which only mark a place in source that is not shipped.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/files", process.argv[2]);
const compiled = python.runPython(`
import compileall, py_compile
compileall.compile_dir(
    "/files", ddir="", legacy=True, optimize=2, quiet=1,
    invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
)`);
process.exit(compiled ? 0 : 1);
