# The game on several nodes: `docker compose up -d --build`. See docs/hosting.md.
name: treasure-raiders

services:
  game:
    build: .
    deploy:
      replicas: ${REPLICAS:-2}
    env_file:
      - { path: .env, required: false }
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      DATABASE_URL: postgres://raiders@postgres/raiders
      # Not in the URL, where a # or a / would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-raiders}
      REDIS_URL: redis://valkey
      # The proxy is the only way in, and it replaces any X-Forwarded-For that it is sent.
      TRUST_PROXY: 1
    depends_on:
      postgres: { condition: service_healthy }
      valkey: { condition: service_healthy }
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: raiders
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-raiders}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens on a socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=raiders]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

  # It only carries news between nodes, so it stores nothing.
  valkey:
    image: valkey/valkey:8-alpine
    command: [valkey-server, --save, '']
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 5s
    restart: unless-stopped

  proxy:
    image: caddy:2.11-alpine
    # Caddy reads it from here, since Compose recreates no container for a change in `configs`.
    environment:
      DOMAIN: ${DOMAIN:-:80}
    ports:
      - ${HTTP_PORT:-80}:80
      - ${HTTPS_PORT:-443}:443
    configs:
      - { source: caddy, target: /etc/caddy/Caddyfile }
    volumes:
      - certificates:/data
    depends_on:
      game: { condition: service_healthy }
    healthcheck:
      test: [CMD, wget, -qO/dev/null, 'http://127.0.0.1:2019/config/']
      interval: 10s
    restart: unless-stopped

configs:
  caddy:
    # Docker's DNS gives an address for each replica. Any node serves any player.
    content: |
      {$$DOMAIN} {
        reverse_proxy {
          dynamic a game 3000 {
            refresh 1s
          }
          lb_try_duration 5s
          transport http {
            dial_timeout 1s
          }
        }
      }

volumes:
  postgres:
  certificates:
