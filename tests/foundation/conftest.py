from tests.foundation.toy import sim  # noqa: F401
