# Two nodes on one PostgreSQL, for an HTTPS proxy on this host. It has not been run yet: see docs/not-tried.md.
# Settings come from a file named .env, beside this one.
name: cimaise

x-node: &node
  build: .
  init: true
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  stop_grace_period: 30s
  env_file: .env
  environment:
    DATABASE_URL: postgres://cimaise@database/cimaise
    # Apart from the address, so that it may hold any character.
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    PUBLIC_URL: ${PUBLIC_URL:?set it in .env}
    # A proxy on this host reaches the nodes from their network's gateway.
    TRUST_PROXY: ${TRUST_PROXY:-172.28.84.1}
    SHUTDOWN_DELAY_SECONDS: ${SHUTDOWN_DELAY_SECONDS:-5}
  depends_on:
    database:
      condition: service_healthy

services:
  node-1:
    <<: *node
    ports: ['127.0.0.1:8471:8470']

  node-2:
    <<: *node
    ports: ['127.0.0.1:8472:8470']

  database:
    image: postgres:15-bookworm
    user: postgres
    restart: unless-stopped
    environment:
      POSTGRES_USER: cimaise
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ['database:/var/lib/postgresql/data']
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, cimaise]
      interval: 5s
      retries: 20

networks:
  default:
    ipam:
      config:
        - subnet: 172.28.84.0/24
          gateway: 172.28.84.1

volumes:
  database:
