"""A model replicated over the workers of a Ray cluster."""

from pathlib import Path

from fairstress.errors import InputError, require
from fairstress.models.backends import back_end_of
from fairstress.models.cluster.connection import connect
from fairstress.models.cluster.pool import Cluster
from fairstress.models.cluster.shares import shares
from fairstress.models.cluster.worker import config_of
from fairstress.models.load import ModelLike
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Model

__all__ = ["load"]


def load(model: ModelLike, options: ModelOptions, address: str) -> Model:
    """The model on the cluster at `address`. `options.concurrency` is the most workers."""
    if not isinstance(model, str | Path):
        raise InputError(
            "A Ray worker is sent a model's name, not the model. Name it as py:module:function."
        )
    spec = str(model)
    if back_end_of(spec).hosted:
        raise InputError(
            f'"{spec}" already runs on a server, so --ray would not speed it up. '
            "Drop --ray, and raise --concurrency."
        )
    require("ray", "--ray", "ray")
    ray, own_connection = connect(address)
    cluster = Cluster(ray, config_of(spec, options), own_connection)
    try:
        nodes = {node["NodeID"]: node["Resources"] for node in ray.nodes() if node["Alive"]}
        cluster.start(shares(nodes, spec, options))
    except BaseException:
        cluster.close()
        raise
    return cluster
