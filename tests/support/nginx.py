"""The manual's server behind a real nginx, which has the file that earlier manuals gave."""

import re
import subprocess
from contextlib import contextmanager

from harness.programs import free_port, need
from harness.servers import wait_for

from .forking import ROOT
from .recipes import DOMAIN, Proxy, recipes_server

SITE = (ROOT / "tests/fixtures/nginx-site.conf").read_text(encoding="utf-8")


@contextmanager
def behind_nginx(folder, *, ipv6=False):
    nginx, port, plain_port = need("nginx", "/usr/sbin"), free_port(), free_port()
    proxy = Proxy(port, folder / "fullchain.pem", plain_port)
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem"
    request += " -addext subjectAltName=DNS:localhost,IP:::1 -out fullchain.pem"
    subprocess.run([need("openssl"), *request.split()], cwd=folder, check=True, capture_output=True)
    with recipes_server(folder, proxy.url) as server:
        site = SITE.replace(f"/etc/letsencrypt/live/{DOMAIN}", str(folder))
        site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
        site = site.replace("listen 80", f"listen 127.0.0.1:{plain_port}")
        site = site.replace("[::]:443", f"[::1]:{port}").replace("[::]:80", f"[::1]:{plain_port}")
        if not ipv6:
            site = re.sub(r"listen \[.*", "", site)
        site = site.replace(":8026", f":{server.port}").replace(DOMAIN, "localhost")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
        main = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        (folder / "conf").write_text(f"{main} http {{ access_log off; {folders} {site} }}", "utf-8")
        with subprocess.Popen([nginx, "-c", folder / "conf", "-e", folder / "log"]) as process:
            try:
                wait_for((folder / "pid").exists, "nginx")
                yield proxy
            finally:
                process.terminate()
