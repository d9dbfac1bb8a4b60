"""A real Caddy, which signs its own certificate and listens on one port of loopback."""

import base64
import hashlib
import json
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress

import httpx2

from harness.programs import free_port, need
from harness.servers import wait_for

from .recipes import DOMAIN, Proxy, recipe, recipes_server

# By default Caddy asks a public authority, opens an admin port and installs a root certificate.
_LOCAL_OPTIONS = """
admin off
local_certs
skip_install_trust
auto_https disable_redirects
default_bind 127.0.0.1
servers {
  protocols h1 h2
}
"""


def caddy_on_a_free_port(folder):
    """Where `running_caddy` will listen, which the server behind it has to know first."""
    need("caddy")
    return Proxy(free_port(), folder / "caddy/pki/authorities/local/root.crt")


@contextmanager
def behind_caddy(folder):
    """The manual's server behind the manual's Caddyfile."""
    proxy = caddy_on_a_free_port(folder)
    with recipes_server(folder, proxy.url) as server:
        site = recipe("caddyfile").replace(":8026", f":{server.port}")
        site = site.replace(DOMAIN, f"localhost:{proxy.port}")
        with running_caddy(folder, proxy, "{\n{$CADDY_OPTIONS}\n}\n" + site):
            yield proxy


@contextmanager
def running_caddy(folder, proxy, caddyfile, **variables):
    """`caddyfile` has `{$CADDY_OPTIONS}` among its global options."""
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    options = {"cwd": folder, "env": variables | homes | {"CADDY_OPTIONS": _LOCAL_OPTIONS}}
    (folder / "Caddyfile").write_text(caddyfile, encoding="utf-8")
    caddy, log = need("caddy"), folder / "caddy.log"
    _check_that_it_stays_local(subprocess.check_output([caddy, "adapt"], **options), proxy)

    def answers():
        assert process.poll() is None, log.read_text(encoding="utf-8")
        # It listens before it has written its root and signed the certificate.
        with suppress(OSError, httpx2.TransportError), proxy.client() as client:
            return client.get("/healthz").status_code == 200

    with (
        log.open("wb") as output,
        subprocess.Popen([caddy, "run"], stderr=output, **options) as process,
    ):
        try:
            wait_for(answers, "Caddy")
            yield
        finally:
            # On SIGTERM it would wait for a page's stream to end.
            process.kill()


def flag_to_trust(proxy):
    """For Chromium, which runs no service worker under a certificate that it merely ignores."""
    trusted = ssl.create_default_context(cafile=proxy.certificate)
    with (
        socket.create_connection(("127.0.0.1", proxy.port)) as plain,
        trusted.wrap_socket(plain, server_hostname="localhost") as connection,
    ):
        certificate = connection.getpeercert(binary_form=True)
    command = [need("openssl"), "x509", "-inform", "der", "-pubkey", "-noout"]
    key = base64.b64decode(subprocess.check_output(command, input=certificate).split(b"-----")[2])
    digest = base64.b64encode(hashlib.sha256(key).digest()).decode()
    return f"--ignore-certificate-errors-spki-list={digest}"


def _check_that_it_stays_local(adapted, proxy):
    config = json.loads(adapted)
    (server,) = config["apps"]["http"]["servers"].values()
    policies = config["apps"]["tls"]["automation"]["policies"]
    assert config["admin"]["disabled"]
    assert server["listen"] == [f"127.0.0.1:{proxy.port}"]
    assert server["automatic_https"]["disable_redirects"]
    assert {issuer["module"] for one in policies for issuer in one["issuers"]} == {"internal"}
    assert config["apps"]["pki"]["certificate_authorities"]["local"]["install_trust"] is False
