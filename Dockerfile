FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY fufan fufan
COPY extension extension
RUN python -m venv /opt/fufan && /opt/fufan/bin/pip install --no-cache-dir --constraint constraints.txt '.[postgres,redis]'

FROM python:3.11-slim
RUN useradd --system --uid 10001 fufan && install -d -o fufan -m 700 /data
COPY --from=build /opt/fufan /opt/fufan
# No phone can reach a container's own address, so it must not be taken for table codes.
ENV PATH=/opt/fufan/bin:$PATH FUFAN_DATA=/data FUFAN_NETWORK_ADDRESS=127.0.0.1 PYTHONUNBUFFERED=1
USER fufan
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["fufan", "serve", "--host", "0.0.0.0"]
