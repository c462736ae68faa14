# One node on SQLite, behind Caddy, which gets and renews the certificate. See docs/deploying.md.
services:
  rushgate:
    build: ..
    restart: unless-stopped
    # Process 1 ignores a signal that it has no handler for, as a node has none while it migrates.
    init: true
    # A node drains for about 15 seconds at most. Docker would kill it after 10.
    stop_grace_period: 30s
    env_file: .env
    environment:
      RUSHGATE_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}
      # Caddy alone. The whole subnet would include the gateway, through which others can come.
      RUSHGATE_TRUST_PROXY: 172.29.87.2
    volumes:
      - data:/data
    ulimits:
      nofile: 65536
    logging:
      driver: local

  caddy:
    image: caddy:2
    restart: unless-stopped
    stop_grace_period: 30s
    # So that Caddy stops first, and finishes its requests while the node still answers.
    depends_on:
      - rushgate
    environment:
      DOMAIN: ${DOMAIN:?Set DOMAIN in .env}
    # IPv4 only: Docker would relay IPv6 visitors from one address, and they would share its limits.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
      - 0.0.0.0:443:443/udp
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        ipv4_address: 172.29.87.2
    ulimits:
      nofile: 65536
    logging:
      driver: local

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.87.0/24
          # Other containers get their addresses from here, so none can take Caddy's.
          ip_range: 172.29.87.128/25
          gateway: 172.29.87.1

volumes:
  data:
  certificates:
