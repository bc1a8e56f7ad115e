# The production shape. docs/deploy.md says how to use it; the settings are in .env.
name: freecell

x-logging: &logging
  driver: local

x-site: &site
  build: .
  env_file: .env
  environment:
    SITE_URL: ${SITE_URL:?}
    DATABASE_URL: postgres://site:${POSTGRES_PASSWORD:?}@postgres/site
    REDIS_URL: redis://redis:6379/0
  # It holds the backups, and earlier releases' static files for pages that are still open.
  volumes: [data:/data]
  init: true
  restart: unless-stopped
  logging: *logging
  depends_on:
    prepare: {condition: service_completed_successfully}

services:
  proxy:
    image: nginx:1.28
    # Docker would relay IPv6 from one address, and all those visitors would share a rate limit.
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443"]
    volumes:
      - ./freecell_site/deployment/compose/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./freecell_site/deployment/compose/listen.conf:/etc/nginx/listen.conf:ro
      - ./freecell_site/deployment/site.conf:/etc/nginx/site.conf:ro
      - /etc/letsencrypt:/etc/letsencrypt:ro
      - /var/www/acme:/var/www/acme:ro
    ulimits: {nofile: 20000}
    restart: unless-stopped
    logging: *logging

  prepare:
    <<: *site
    command: freecell-site prepare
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
    image: postgres:15
    # By default an error's log holds the statement, with the players' data in it.
    command: >-
      postgres -c log_min_error_statement=panic -c log_error_verbosity=terse
      -c max_connections=${POSTGRES_CONNECTIONS:-100}
    environment:
      POSTGRES_USER: site
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [postgres:/var/lib/postgresql/data]
    shm_size: 256m
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=site]
      interval: 5s
      start_period: 5m
    restart: unless-stopped
    logging: *logging

  redis:
    image: redis:7
    command: redis-server --appendonly yes
    volumes: [redis:/data]
    restart: unless-stopped
    logging: *logging

volumes:
  data:
  postgres:
  redis:
