import warnings

import pytest


@pytest.mark.parametrize("module", ["bot.store.database", "cogs.help"])
def test_a_deprecation_in_our_own_code_fails_the_tests(module):
    with pytest.raises(DeprecationWarning):
        warnings.warn_explicit("old", DeprecationWarning, "file.py", 1, module)
