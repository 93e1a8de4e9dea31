"""Each notebook is one test. It runs in a kernel of its own, which inherits this environment."""

import os
from pathlib import Path

os.environ.setdefault("PYTHONWARNINGS", "error")
# ipykernel warns about its own shutdown. As an error, that stalls every notebook's exit for seconds.
os.environ["PYTHONWARNINGS"] += ",ignore:For consistency across implementations:PendingDeprecationWarning"
os.environ["MATPLOTLIBRC"] = str(Path(__file__).parent / "nbs")
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the notebooks already share the cores


def pytest_unconfigure(config):
    """End the run with its counts."""
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    passed, failed, errors = (len(reporter.stats.get(outcome, [])) for outcome in ("passed", "failed", "error"))
    reporter.write_line(f"{passed} passed, {failed + errors} failed")
