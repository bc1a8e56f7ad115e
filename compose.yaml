# The production shape. docs/deploy.md says how to use it; bin/configure writes its .env.
name: freecell

x-logging: &logging
  driver: local

x-site: &site
  build: .
  env_file: .env
  environment:
    SITE_URL: ${SITE_URL:?run bin/configure}
    DATABASE_URL: postgres://site:${POSTGRES_PASSWORD:?run bin/configure}@postgres/site
    REDIS_URL: redis://:${POSTGRES_PASSWORD:?run bin/configure}@redis:6379/0
    WEB_PROCESSES: ${WEB_PROCESSES:-2}
  # It holds the backups, and earlier releases' static files for pages that are still open.
  volumes: [data:/data]
  init: true
  restart: unless-stopped
  logging: *logging
  depends_on:
    prepare: {condition: service_completed_successfully}

services:
  proxy:
    image: caddy:2.11
    command: caddy run --config /proxy/Caddyfile
    environment:
      # Docker's own name server follows the web containers as they come and go.
      WEB: |
        dynamic a web 8000 {
          refresh 2s
          versions ipv4
        }
      # `prepare` writes it into the Caddyfile. It is here so that a new domain restarts the proxy.
      SITE_URL: ${SITE_URL:?run bin/configure}
    # Docker would relay IPv6 from one address, and all those visitors would share a rate limit.
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443"]
    volumes: ["proxy:/proxy:ro", "certificates:/data"]
    ulimits: {nofile: 20000}
    restart: unless-stopped
    logging: *logging
    depends_on:
      prepare: {condition: service_completed_successfully}

  prepare:
    <<: *site
    command: freecell-site prepare --proxy-dir /proxy
    volumes: ["data:/data", "proxy:/proxy"]
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  web:
    <<: *site
    command: freecell-site serve --host 0.0.0.0 --no-migrate
    deploy:
      replicas: ${WEB_PROCESSES:-2}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s

  worker:
    <<: *site
    command: celery --app freecell_site worker --queues celery --concurrency 2

  solver:
    <<: *site
    command: celery --app freecell_site worker --queues solver --concurrency ${SOLVER_PROCESSES:-1}
    cpu_shares: 110 # A tenth of the usual, as with `nice -n 10`, so that moves come first.

  beat:
    <<: *site
    command: celery --app freecell_site beat

  postgres:
    # Supported until November 2027. A later version cannot open this one's volume, and another
    # Debian may sort text in another order than its indexes have.
    image: postgres:15-trixie
    # By default an error's log holds the statement, with the players' data in it.
    command: >-
      postgres -c log_min_error_statement=panic -c log_error_verbosity=terse
      -c max_connections=${POSTGRES_CONNECTIONS:-100}
    environment:
      POSTGRES_USER: site
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run bin/configure}
    volumes: [postgres:/var/lib/postgresql/data]
    shm_size: 256m
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=site]
      interval: 5s
      start_period: 5m
    restart: unless-stopped
    logging: *logging

  redis:
    image: redis:7.4 # Supported until December 2029.
    # Whoever can queue a task can have the site run it. The password is PostgreSQL's, which
    # every .env has, and which the same containers hold anyway.
    command: [redis-server, --appendonly, "yes", --requirepass, "${POSTGRES_PASSWORD:?run bin/configure}"]
    volumes: [redis:/data]
    restart: unless-stopped
    logging: *logging

volumes:
  certificates:
  data:
  postgres:
  proxy:
  redis:
