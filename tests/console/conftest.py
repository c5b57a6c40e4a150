from contextlib import ExitStack

import pytest

from tests.console.serving import serving


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    """A server with no model, which tests share."""
    with serving(tmp_path_factory.mktemp("harbour")) as client:
        yield client


@pytest.fixture
def serve(tmp_path):
    """Starts a server for this test alone."""
    with ExitStack() as servers:
        yield lambda **options: servers.enter_context(serving(tmp_path, **options))
