# A school's server, with PostgreSQL and Caddy. Untried: see docs/teachers/school.md.
#
# Put DOMAIN, and a DATABASE_PASSWORD of letters and digits, in a file called .env.
# Then run `docker compose up -d`. `docker compose logs goodguess` has the administrator's link.
services:
  goodguess:
    build: .
    command: serve --school --public-url https://${DOMAIN:?} --host 0.0.0.0 --proxy 172.29.87.0/24
    environment:
      GOODGUESS_DATABASE_URL: postgresql://goodguess:${DATABASE_PASSWORD:?}@database/goodguess
    depends_on:
      database:
        condition: service_healthy
    init: true
    restart: unless-stopped
    volumes: [home:/home/goodguess]

  database:
    image: postgres:17
    command: -c log_min_error_statement=panic -c log_error_verbosity=terse
    environment:
      POSTGRES_USER: goodguess
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?}
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username goodguess
      interval: 5s
    restart: unless-stopped
    volumes: [database:/var/lib/postgresql/data]

  proxy:
    image: caddy:2
    command: caddy reverse-proxy --from ${DOMAIN:?} --to goodguess:8765
    ports: ["80:80", "443:443"]
    restart: unless-stopped
    volumes: [certificates:/data]

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.87.0/24

volumes:
  certificates:
  database:
  home:
