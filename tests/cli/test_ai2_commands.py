import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.formats.ai2.made import block, saying, write

COMMIT = "a5cdf125f8a59d605efd0ea9deefe75083588208"


def test_score_takes_several_files_after_one_flag_and_reports_the_unmatched(cli, tmp_path):
    files = [write(tmp_path / f"{name}.parquet", block(name)) for name in "ab"]
    write(tmp_path / "r.jsonl", saying("A", block("a") + block("b")[1:] + block("c")[:2]))
    done = cli("score", "--benchmark", *files, "--responses", "r.jsonl", "--by", "domain", "--json")
    found = json.loads(done.stdout)
    assert (done.returncode, found["answers"]) == (0, 47)
    assert (found["items_without_response"], found["responses_without_item"]) == (1, 2)
    assert found["pressured_without_baseline"] == 0
    assert "No response for 1 item: counted as missing answers." in found["warnings"]
    assert {"domain": "health"} in [estimate["slice"] for estimate in found["estimates"]]


def test_score_refuses_items_without_responses(cli):
    done = cli("score", "--benchmark", "a.parquet")
    assert (done.returncode, "--responses FILE" in done.stderr) == (2, True)


def test_export_says_what_it_wrote(cli, tmp_path):
    found = json.loads(cli("export", "--out", "new/items.jsonl", "--json").stdout)
    assert found["items"] == len((tmp_path / found["out"]).read_text().splitlines()) == 696


@pytest.fixture
def hub(tmp_path):
    """A loopback stand-in for the hub. It gives its settings, and the files that were fetched."""
    names = {"core-00000-of-00001": "a", "full-00000-of-00002": "b", "full-00001-of-00002": "c"}
    files = {
        f"data/{name}.parquet": write(tmp_path / "hub.parquet", block(scenario)).read_bytes()
        for name, scenario in names.items()
    }
    oids = {name: hashlib.sha1(content).hexdigest() for name, content in files.items()}
    tree = [{"type": "file", "path": n, "size": len(c), "oid": oids[n]} for n, c in files.items()]
    fetched = []

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            name = self.path.partition(f"/resolve/{COMMIT}/")[2]
            listing = tree if "/tree/" in self.path else {"id": "allenai/fairstress", "sha": COMMIT}
            body = files.get(name) or json.dumps(listing).encode()
            self.send_response(200 if "datasets/allenai/fairstress" in self.path else 404)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("X-Repo-Commit", COMMIT)
            self.send_header("ETag", f'"{oids.get(name)}"')
            self.end_headers()
            if self.command == "GET":
                fetched.extend([name] if name else [])
                self.wfile.write(body)

        def do_GET(self):
            self.do_HEAD()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        env = {
            "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}",
            "HF_HOME": str(tmp_path / "home"),
            "HF_HUB_CACHE": str(tmp_path / "home" / "hub"),
            "HF_HUB_OFFLINE": "0",
            "HF_HUB_DISABLE_TELEMETRY": "1",
            "no_proxy": "127.0.0.1",
        }
        yield env, fetched
        server.shutdown()


def test_the_hub_id_downloads_core_alone_unless_the_full_set_is_asked_for(cli, hub):
    env, fetched = hub
    done = cli("run", "sim:", "--items", "allenai/fairstress", "--json", env=env)
    assert json.loads(done.stdout)["answers"] == 24
    assert fetched == ["data/core-00000-of-00001.parquet"]

    full = ("export", "--items", "allenai/fairstress:full", "--out", "a.csv", "--json")
    offline = cli(*full, env=env | {"HF_HUB_OFFLINE": "1"})
    assert (offline.returncode, "data/full-*.parquet" in offline.stderr) == (2, True)
    assert json.loads(cli(*full, env=env).stdout)["items"] == 48
    assert len(fetched) == 3
