# The App with PostgreSQL. See docs/install.md.
services:
  bot:
    build: .
    init: true
    restart: unless-stopped
    # Running jobs get 20 s to finish.
    stop_grace_period: 30s
    ports:
      - "127.0.0.1:8000:8000"
    environment:
      DATABASE_URL: postgresql://triage@database/triage
      # The password stands apart from the URL, so that it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      # These are taken from your environment, if they are set there. /setup makes the first three unnecessary.
      GITHUB_APP_ID:
      GITHUB_PRIVATE_KEY:
      GITHUB_WEBHOOK_SECRET:
      GITHUB_API_URL:
      TRIAGE_PACE_WRITES:
      TRIAGE_TRY_PAGE:
      TRIAGE_SWEEP_SCHEDULE:
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: triage
      POSTGRES_DB: triage
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that first sets up the database listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, triage]
      interval: 5s
      retries: 12

volumes:
  data:
  database:
