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
