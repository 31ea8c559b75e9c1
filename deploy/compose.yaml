# Two processes, PostgreSQL and nginx, on port 8000. Put DATABASE_PASSWORD=... (letters and digits) in deploy/.env, and:
#   docker compose --file deploy/compose.yaml up --build --detach
name: robotnight

x-process: &process
  build: ..
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on:
    database: { condition: service_healthy }
  environment:
    ROBOTNIGHT_DATABASE_URL: postgresql://robotnight:${DATABASE_PASSWORD:?put one in deploy/.env}@database/robotnight
    ROBOTNIGHT_TRUSTED_PROXY: 172.29.80.10
    ROBOTNIGHT_PUBLIC_URL:
    ROBOTNIGHT_ROOM_PASSWORD:

services:
  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: robotnight
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?put one in deploy/.env}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, robotnight]
      interval: 2s
      retries: 30

  # Their addresses are fixed, because nginx looks a name up only when it starts.
  one:
    <<: *process
    networks: { default: { ipv4_address: 172.29.80.11 } }
  two:
    <<: *process
    networks: { default: { ipv4_address: 172.29.80.12 } }

  nginx:
    image: nginx:stable
    restart: unless-stopped
    depends_on: [one, two]
    ports: ["8000:80"]
    networks: { default: { ipv4_address: 172.29.80.10 } }
    volumes: [./nginx.conf:/etc/nginx/conf.d/default.conf:ro]
    configs: [{ source: processes, target: /etc/nginx/robotnight.processes }]

configs:
  processes:
    content: |
      server 172.29.80.11:8000 max_fails=0;
      server 172.29.80.12:8000 max_fails=0;

networks:
  default:
    ipam:
      config: [{ subnet: 172.29.80.0/24, ip_range: 172.29.80.128/25 }]

volumes:
  database:
