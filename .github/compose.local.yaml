# Over compose.yaml, for the workflow: Caddy signs its own certificate, and only loopback reaches it.
services:
  caddy:
    environment:
      CADDY_OPTIONS: |
        admin off
        local_certs
        skip_install_trust
        auto_https disable_redirects
    ports: !override
      - "127.0.0.1:443:443"
