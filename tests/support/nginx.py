"""A server behind a real nginx, both set up by the recipe in the manual."""

import re
import subprocess
import textwrap
from contextlib import contextmanager
from pathlib import Path

from harness.programs import free_port, need
from harness.servers import wait_for

from .forking import ForkedServer

HOSTING = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")


def recipe(language):
    return textwrap.dedent(re.search(rf"```{language}\n(.*?)```", HOSTING, re.S)[1])


@contextmanager
def behind_nginx(folder, *, ipv6=False):
    """Gives localhost's HTTPS and HTTP ports. The certificate is `fullchain.pem` in `folder`."""
    nginx, port, plain_port = need("nginx", "/usr/sbin"), free_port(), free_port()
    public = f"https://localhost:{port}"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem"
    request += " -addext subjectAltName=DNS:localhost,IP:::1 -out fullchain.pem"
    subprocess.run([need("openssl"), *request.split()], cwd=folder, check=True, capture_output=True)
    flags = re.search(r"--public-url .*", recipe("ini"))[0]
    with ForkedServer(
        folder, *flags.replace("https://hearts.example.org", public).split()
    ) as server:
        site = recipe("nginx").replace("/etc/letsencrypt/live/hearts.example.org", str(folder))
        site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
        site = site.replace("listen 80", f"listen 127.0.0.1:{plain_port}")
        site = site.replace("[::]:443", f"[::1]:{port}").replace("[::]:80", f"[::1]:{plain_port}")
        if not ipv6:
            site = re.sub(r"listen \[.*", "", site)
        site = site.replace(":8026", f":{server.port}").replace("hearts.example.org", "localhost")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
        main = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        (folder / "conf").write_text(f"{main} http {{ access_log off; {folders} {site} }}", "utf-8")
        with subprocess.Popen([nginx, "-c", folder / "conf", "-e", folder / "log"]) as proxy:
            try:
                wait_for((folder / "pid").exists, "nginx")
                yield port, plain_port
            finally:
                proxy.terminate()
