# Builds the image, and runs the manual's commands for Docker with a game played through Caddy.
name: Docker

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  play:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      COMPOSE_FILE: compose.yaml:.github/compose.local.yaml
    steps:
      - uses: actions/checkout@v5
      - name: Build and start
        run: |
          echo CORAZONES_DOMAIN=localhost > .env
          docker compose up --build --wait
      - name: Wait for Caddy's certificate
        timeout-minutes: 2
        run: |
          until docker compose cp caddy:/data/caddy/pki/authorities/local/root.crt . &&
            curl --fail --silent --show-error --cacert root.crt https://localhost/healthz; do
            sleep 1
          done
      - name: Play a game, and take a hint
        run: SSL_CERT_FILE=root.crt python3 -m scripts.try_server https://localhost/
      - name: Check that the compiled search was cached
        run: test -n "$(docker compose exec game find /cache -name '*.nbi')"
      - name: Back up
        run: |
          docker compose exec game corazones backup /tmp/monday.backup
          docker compose cp game:/tmp/monday.backup .
          docker compose exec game rm /tmp/monday.backup
      - name: Check that both stop without being killed
        run: |
          docker compose stop
          status() { docker inspect --format '{{.State.ExitCode}}' "$(docker compose ps --all --quiet "$1")"; }
          test "$(status caddy)" = 0
          [[ $(status game) =~ ^(0|143)$ ]]
      - name: Restore into an empty volume
        shell: bash
        run: |
          docker compose down --volumes
          {
            docker compose run --rm -T game sh -c 'cat > /tmp/backup && corazones restore /tmp/backup' < monday.backup
          } | grep 'Players: 1\.'
      - name: Show the logs
        if: failure()
        run: docker compose logs
