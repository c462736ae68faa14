# Laid over compose.yaml: an API node and a worker, on PostgreSQL and Redis. See docs/deploying.md.
# The nodes share the data volume, and with it the secrets that the first to start generates.
x-servers: &servers
  RUSHGATE_DATABASE_URL: postgres://rushgate:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/rushgate
  RUSHGATE_REDIS_URL: redis://:${REDIS_PASSWORD:?Set REDIS_PASSWORD in .env}@redis:6379

x-after-servers: &after-servers
  postgres:
    condition: service_healthy
  redis:
    condition: service_started

services:
  rushgate:
    environment:
      <<: *servers
      RUSHGATE_ROLE: api
    depends_on:
      <<: *after-servers
      # So that the worker stops last, and decides what the API node is still waiting for.
      worker:
        condition: service_started

  worker:
    extends:
      file: compose.yaml
      service: rushgate
    environment:
      <<: *servers
      RUSHGATE_ROLE: worker
    depends_on: *after-servers

  postgres:
    image: postgres:15
    restart: unless-stopped
    stop_grace_period: 60s
    shm_size: 256mb
    environment:
      POSTGRES_USER: rushgate
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new database listens only on a socket.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=rushgate"]
      interval: 5s
      start_period: 60s
    logging:
      driver: local

  redis:
    image: redis:7
    restart: unless-stopped
    # Nothing in Redis needs to last, but a queued request must never be evicted.
    command: >
      redis-server --save "" --maxmemory 512mb --maxmemory-policy noeviction
      --requirepass ${REDIS_PASSWORD:?Set REDIS_PASSWORD in .env}
    logging:
      driver: local

volumes:
  postgres:
