"""A real Ray cluster of one machine, on loopback. It prints its address, and ends with stdin.

Turning off the dashboard and usage statistics is not enough to keep Ray off the network: its
API server still starts, asks the clouds' metadata addresses which cloud this is, and reports
that statistics are off. Nothing here needs that server, so it is not started.
"""

import os
import sys
from unittest import mock

ENVIRONMENT = {
    # Despite its name this holds on Linux too: bind to loopback, and look for no other interface.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_enable_metrics_collection": "0",
    "RAY_memory_monitor_refresh_ms": "0",
}

if __name__ == "__main__":
    os.environ.update(ENVIRONMENT)
    import ray
    from ray._private.node import Node

    with mock.patch.object(Node, "start_api_server"), mock.patch.object(Node, "start_monitor"):
        context = ray.init(
            "local",
            num_cpus=2,
            num_gpus=2,  # Ray takes our word for it, and hands them out by name.
            resources={"TPU": 0},  # Finding one would send Ray to a metadata address too.
            object_store_memory=80 * 2**20,
            include_dashboard=False,
            log_to_driver=False,
            _node_ip_address="127.0.0.1",
            _temp_dir=sys.argv[1],
        )
    print(context.address_info["gcs_address"], flush=True)
    sys.stdin.read()
    ray.shutdown()
