# The game on several nodes: `docker compose up -d --build`. See docs/hosting.md.
name: treasure-raiders

# Docker would keep every line for ever.
x-logging: &logging
  driver: json-file
  options: { max-size: 10m, max-file: '3' }

services:
  game:
    build: .
    logging: *logging
    deploy:
      replicas: ${REPLICAS:-2}
    env_file:
      - { path: .env, required: false }
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      DATABASE_URL: postgres://raiders@postgres/raiders?sslmode=disable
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
    logging: *logging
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
    logging: *logging
    command: [valkey-server, --save, '']
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 5s
    restart: unless-stopped

  proxy:
    image: caddy:2.11-alpine
    logging: *logging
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
    # A frozen node still accepts connections, so one that gives no answer is left out for a while.
    # Sockets find that out first: their players reconnect at once, and a handshake is quick.
    content: |
      (nodes) {
        dynamic a game 3000 {
          refresh 1s
          versions ipv4
        }
        lb_try_duration {args[1]}
        fail_duration 30s
        transport http {
          dial_timeout 1s
          response_header_timeout {args[0]}
        }
      }
      {$$DOMAIN} {
        reverse_proxy /api/socket {
          import nodes 3s 5s
        }
        reverse_proxy {
          import nodes 12s 14s
        }
      }

networks:
  # Without it, Docker relays IPv6 visitors itself, and they all arrive from one address.
  default: { enable_ipv6: true }

volumes:
  postgres:
  certificates:
