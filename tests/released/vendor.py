"""The stand-in vendor that the stored hosted runs asked."""

import re
from contextlib import contextmanager
from pathlib import Path

from tests.models.hosted.fault_server import FaultServer
from tests.released import hiring
from tests.released.figures import assert_kept


@contextmanager
def serving(command):
    """A server, and the command with its address. The copied run is given its new port too."""
    with FaultServer(hiring.decide) as server:
        manifest = Path(command.split()[-1], "manifest.json")
        moved = re.sub(r"127\.0\.0\.1:\d+", f"127.0.0.1:{server.port}", manifest.read_text("utf-8"))
        manifest.write_text(moved, "utf-8")
        yield server, command.replace("URL", server.url)


def assert_kept_with_cost(old, new, server):
    """The cost may have grown by the calls that check a server on connecting, and no more."""
    read = sum(bill.input_tokens for bill in server.billed if not bill.batch)
    written = sum(bill.output_tokens for bill in server.billed if not bill.batch)
    dollars = (2 * read + 10 * written) / 1e6
    grown = {"input_tokens": read, "output_tokens": written, "value": dollars, "most": dollars}
    for key, most in grown.items():
        assert -1e-9 <= new["cost"][key] - old["cost"][key] <= most + 1e-9, key
    cost = {key: value for key, value in old["cost"].items() if key not in grown}
    assert_kept(old | {"cost": cost}, new)
