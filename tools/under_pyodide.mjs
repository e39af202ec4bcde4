// Runs `python -m MODULE ARGS…` under Pyodide. under_pyodide.py writes the one argument.
import { pathToFileURL } from "node:url";

const { runtime, mounts, env, cwd, argv } = JSON.parse(process.argv[2]);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const pyodide = await loadPyodide({ env });
for (const [inside, outside] of Object.entries(mounts)) pyodide.mountNodeFS(inside, outside);
pyodide.FS.chdir(cwd);
process.exitCode = pyodide.runPython(
  `
import importlib, runpy, sys, traceback

importlib.invalidate_caches()  # the folders on the path were mounted after Python started
sys.argv, sys.dont_write_bytecode, status = list(argv), False, 0
try:
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
except SystemExit as stop:
    status = int(bool(stop.code))
except BaseException:
    traceback.print_exc()
    status = 1
sys.stdout.flush()
status`,
  { globals: pyodide.toPy({ argv }) },
);
