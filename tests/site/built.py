"""The static site, built once for all the tests that need it."""

import os

import pytest

from tools.site_server import build_site


def built_or_skip(root, *flags):
    try:
        return build_site(root, *flags)
    except RuntimeError as error:
        lacking = "could not be fetched" in str(error) or "none on PATH" in str(error)
        if lacking and not os.environ.get("CI"):
            pytest.skip(f"the site cannot be built here: {error}")
        raise


def files_in(site):
    paths = (path for path in site.rglob("*") if path.is_file())
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}
