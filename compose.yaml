# The game behind Caddy, with HTTPS. docs/hosting.md says how to start, back up and upgrade it.
name: corazones

services:
  game:
    build: .
    init: true
    restart: unless-stopped
    # The server gives the requests in progress 10 seconds to finish.
    stop_grace_period: 20s
    environment:
      CORAZONES_PUBLIC_URL: https://${CORAZONES_DOMAIN:?put a line such as CORAZONES_DOMAIN=hearts.example.org in a file named .env}
      # Visitors reach the game only through Caddy, whose address is not fixed, and which replaces
      # their X-Forwarded-For. So never publish this service's port.
      CORAZONES_TRUST_PROXY: "*"
    ulimits:
      nofile: 16384
    volumes:
      - data:/data
      - cache:/cache

  caddy:
    image: caddy:2.11
    user: "65534:65534"
    restart: unless-stopped
    depends_on:
      game:
        condition: service_healthy
    environment:
      CORAZONES_DOMAIN: ${CORAZONES_DOMAIN:?put a line such as CORAZONES_DOMAIN=hearts.example.org in a file named .env}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    # Without it, Docker shows Caddy one address for all IPv6 visitors, who then share their limits.
    enable_ipv6: true

volumes:
  data:
  cache:
  certificates:
