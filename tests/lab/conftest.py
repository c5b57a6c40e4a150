from tests.models.conftest import no_real_account, short_backoff

__all__ = ["no_real_account", "short_backoff"]
