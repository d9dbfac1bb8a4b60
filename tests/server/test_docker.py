"""The Dockerfile and the compose file, as far as they can be run with no Docker engine."""

import json
import os
import re
import subprocess
import sys
import tomllib

from harness.programs import need
from tests.support.caddy import caddy_on_a_free_port, running_caddy
from tests.support.forking import ROOT, ForkedServer
from tests.support.proxy_checks import (
    check_cookies_and_links,
    check_that_a_table_streams,
    check_that_each_address_has_its_own_limits,
)
from tests.support.recipes import HOSTING


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def instruction(name):
    """What follows the Dockerfile's last instruction of that name."""
    return re.findall(rf"^{name} (.*)", read("Dockerfile").replace("\\\n", ""), re.M)[-1]


def compose_config(domain, *overrides):
    files = [word for file in ("compose.yaml", *overrides) for word in ("--file", file)]
    command = [need("docker-compose"), *files, "config", "--format", "json"]
    environment = os.environ | {"CORAZONES_DOMAIN": domain}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def services(domain, *overrides):
    config = compose_config(domain, *overrides)
    assert config.returncode == 0, config.stderr
    return json.loads(config.stdout)["services"]


def test_compose_says_how_to_give_a_missing_domain():
    config = compose_config("")
    assert config.returncode != 0
    assert "CORAZONES_DOMAIN=hearts.example.org in a file named .env" in config.stderr


def test_the_images_command_serves_a_game_behind_the_caddyfile_of_compose(tmp_path):
    proxy = caddy_on_a_free_port(tmp_path)
    both = services(f"localhost:{proxy.port}")
    image = dict(pair.split("=") for pair in instruction("ENV").split())
    assert "ports" not in both["game"]
    assert image["CORAZONES_HOST"] == "0.0.0.0"
    volumes = {volume["target"] for volume in both["game"]["volumes"]}
    assert volumes == {image["CORAZONES_DATA_DIR"], image["NUMBA_CACHE_DIR"]}
    assert json.loads(instruction("CMD")) == ["corazones", "serve"]
    _, *check = json.loads(instruction("HEALTHCHECK").partition(" CMD ")[2])

    def is_healthy():
        environment = os.environ | {"CORAZONES_PORT": str(server.port)}
        return subprocess.run([sys.executable, *check], env=environment).returncode == 0

    with ForkedServer(tmp_path, env=both["game"]["environment"]) as server:
        assert is_healthy()
        upstream = f"game:{image['CORAZONES_PORT']}"
        caddyfile = read("Caddyfile")
        assert f"reverse_proxy {upstream} " in caddyfile
        caddyfile = caddyfile.replace(upstream, f"127.0.0.1:{server.port}")
        with running_caddy(tmp_path, proxy, caddyfile, **both["caddy"]["environment"]):
            play = [sys.executable, "-S", "-m", "scripts.try_server", proxy.url]
            trusting = os.environ | {"SSL_CERT_FILE": str(proxy.certificate)}
            subprocess.run(play, cwd=ROOT, env=trusting, check=True)
            check_cookies_and_links(proxy)
            check_that_a_table_streams(proxy)
            check_that_each_address_has_its_own_limits(proxy)
    assert not is_healthy()


def test_the_build_is_sent_all_that_the_wheel_is_made_from():
    settings = tomllib.loads(read("pyproject.toml"))
    project, sdist = settings["project"], settings["tool"]["hatch"]["build"]["targets"]["sdist"]
    sources = {path.lstrip("/") for path in sdist["include"]} - {"CHANGELOG.md"}
    needed = {"pyproject.toml", project["readme"], *project["license-files"], *sources}
    assert set(re.findall(r"^!(.*)", read(".dockerignore"), re.M)) == needed


def test_the_workflow_runs_the_manuals_backup_commands_with_caddy_on_loopback():
    section = HOSTING.partition("### Backups with Docker")[2].partition("\n## ")[0]
    commands = re.findall(r"^docker compose .*", section, re.M)
    workflow = [line.strip() for line in read(".github/workflows/docker.yml").splitlines()]
    assert commands
    assert set(commands) <= set(workflow)
    ports = services("localhost", ".github/compose.local.yaml")["caddy"]["ports"]
    assert [(port["host_ip"], port["target"]) for port in ports] == [("127.0.0.1", 443)]
