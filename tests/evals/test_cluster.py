"""Real Dask schedulers and worker processes, all on loopback."""

import os
from functools import partial
from pathlib import Path

import psutil
import pytest
import trustme
from distributed import LocalCluster, Security, get_worker
from eval_helpers import SHOP, shop_cases, shopper, write

from toollab import ScriptedModel, ToollabError
from toollab.errors import ModelUnavailable
from toollab.evals import Cluster, Variant, evaluate
from toollab.evals import cluster as cluster_module
from toollab.evals.cluster import checked_address
from toollab.evals.saved import Timed
from toollab.types import Request

on_loopback = partial(
    LocalCluster, host="127.0.0.1", threads_per_worker=1, dashboard_address="127.0.0.1:0"
)


def comparable(evaluation):
    return [result.row() | {"seconds": None} for result in evaluation.results]


def test_a_worker_killed_midway_loses_nothing(tmp_path):
    def dies_once(request):
        (tmp_path / f"worker-{os.getpid()}").touch()
        if request.messages[-1].text.startswith("10:") and not (tmp_path / "killed").exists():
            (tmp_path / "killed").touch()
            psutil.Process().kill()
        return shopper(request)

    tools, cases = write("shop.py", SHOP), shop_cases(24)
    with on_loopback(n_workers=2) as room, Cluster(room.scheduler_address) as cluster:
        spread = evaluate(cases, tools, Variant("m", ScriptedModel(dies_once)), cluster=cluster)
    alone = evaluate(cases, tools, Variant("m", ScriptedModel(shopper)))
    assert Path("killed").exists() and len(list(tmp_path.glob("worker-*"))) >= 2
    assert comparable(spread) == comparable(alone)


def test_tls_admits_only_a_certificate_from_the_same_authority(monkeypatch):
    authority = trustme.CA()
    authority.cert_pem.write_to_path("ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path("lab.pem")
    trustme.CA().issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path("other.pem")
    files = {f"tls_{role}_cert": "lab.pem" for role in ("client", "scheduler", "worker")}
    security = Security(tls_ca_file="ca.pem", require_encryption=True, **files)
    with on_loopback(n_workers=1, processes=False, protocol="tls", security=security) as room:
        with Cluster(room.scheduler_address, "ca.pem", "lab.pem") as cluster:
            model = ScriptedModel(shopper)
            evaluation = evaluate(shop_cases(2), write("shop.py", SHOP), model, cluster=cluster)
        assert [result.passed for result in evaluation.results] == [True, False]
        with pytest.raises(ToollabError, match="needs the files"):
            Cluster(room.scheduler_address)
        monkeypatch.setattr(cluster_module, "PATIENCE", 1)
        with pytest.raises(ToollabError, match="Cannot join the scheduler"):
            Cluster(room.scheduler_address, "ca.pem", "other.pem")


def test_an_empty_room_and_a_lost_scheduler_leave_cases_unscored(monkeypatch):
    monkeypatch.setattr(cluster_module, "PATIENCE", 1)
    run = partial(evaluate, shop_cases(1), write("shop.py", SHOP), ScriptedModel(shopper))
    with (
        on_loopback(n_workers=0, processes=False, protocol="tcp") as room,
        Cluster(room.scheduler_address) as cluster,
    ):
        assert "has no workers" in run(cluster=cluster).models[0].unscored_reason
        room.close()
        assert "cluster was lost" in run(cluster=cluster).models[0].unscored_reason


def test_a_worker_with_another_adapter_does_not_answer():
    with pytest.raises(ModelUnavailable, match="not the same as this machine's"):
        cluster_module._on_worker("another", "local", Request(messages=[]))


def test_addresses_are_checked_as_text():
    assert checked_address("localhost:8786") == "tcp://localhost:8786"
    assert checked_address("tls://lab.invalid:8786") == "tls://lab.invalid:8786"
    for address in ("tcp://lab.invalid:8786", "lab.invalid:8786"):
        with pytest.raises(ToollabError, match="is not encrypted"):
            checked_address(address)
    for address in ("localhost", "ws://localhost:1", "tcp://localhost:x", "tcp://a@localhost:1"):
        with pytest.raises(ToollabError, match="is not a scheduler's address"):
            checked_address(address)


def test_a_worker_without_the_model_hands_its_cases_to_the_others(monkeypatch):
    def on_worker(identity, model, request):
        if get_worker().name == 0:
            raise ModelUnavailable("Too little memory.")
        return Timed(ScriptedModel(shopper).generate(request), 0.1)

    monkeypatch.setattr(cluster_module, "_on_worker", on_worker)
    with (
        on_loopback(n_workers=2, processes=False, protocol="tcp") as room,
        Cluster(room.scheduler_address) as cluster,
    ):
        evaluation = evaluate(shop_cases(12), write("shop.py", SHOP), "local", cluster=cluster)
    assert "unscored" not in [result.outcome for result in evaluation.results]
