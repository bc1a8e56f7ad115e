FROM python:3.11-slim-bookworm
ENV PYTHONUNBUFFERED=1 DATA_DIR=/data

# For backups. It is the version of the server in compose.yaml.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client-15 \
    && rm -rf /var/lib/apt/lists/*
COPY requirements.txt /source/
RUN pip install --no-cache-dir --requirement /source/requirements.txt
COPY . /source/
RUN pip install --no-cache-dir --no-deps /source \
    && useradd --system --uid 999 site \
    && install --directory --owner site /data /proxy

USER site
WORKDIR /data
EXPOSE 8000
CMD ["freecell-site", "serve", "--host", "0.0.0.0"]
