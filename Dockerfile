# The game's server. compose.yaml puts Caddy in front of it: see docs/hosting.md.
FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
# The build fetches Node by itself, to make the page.
RUN python -m venv /opt/corazones \
  && /opt/corazones/bin/pip install --no-cache-dir ".[postgres]"

FROM python:3.11-slim
COPY --from=build /opt/corazones /opt/corazones
# A new volume takes the owner of the folder that it is mounted on.
RUN useradd --uid 8026 --user-group corazones \
  && install -d -o corazones -g corazones -m 700 /data /cache
USER 8026:8026
ENV PATH=/opt/corazones/bin:$PATH \
  PYTHONUNBUFFERED=1 \
  NUMBA_CACHE_DIR=/cache \
  CORAZONES_DATA_DIR=/data \
  CORAZONES_HOST=0.0.0.0 \
  CORAZONES_PORT=8026
VOLUME ["/data", "/cache"]
EXPOSE 8026
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["python", "-c", "import http.client, os; game = http.client.HTTPConnection('127.0.0.1', int(os.environ['CORAZONES_PORT'])); game.request('GET', '/healthz'); assert game.getresponse().status == 200"]
CMD ["corazones", "serve"]
