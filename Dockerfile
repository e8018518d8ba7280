FROM python:3.11-slim-bookworm

# The packages come first, so that a change to the bot reuses their layer.
WORKDIR /src
COPY requirements.txt .
RUN python3 -m venv /opt/triage-bot \
    && /opt/triage-bot/bin/pip install --quiet --no-cache-dir --requirement requirements.txt
COPY . .
RUN /opt/triage-bot/bin/pip install --quiet --no-cache-dir --no-deps .

# 65534 is the user nobody. A new volume takes its owner from this folder.
RUN install -d -m 700 -o 65534 /data
USER 65534
VOLUME /data
WORKDIR /data
ENV PATH=/opt/triage-bot/bin:$PATH TRIAGE_DATA_DIR=/data PORT=8000

EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python3", "-c", "import os, sys, http.client; web = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); web.request('GET', '/readyz'); sys.exit(web.getresponse().status != 200)"]
CMD ["triage-bot", "serve", "--host", "0.0.0.0"]
