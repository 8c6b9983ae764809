# Two workers on PostgreSQL and Redis. docs/deployment.md says what to put in .env.
services:
  fufan:
    build: .
    command: fufan serve --host 0.0.0.0 --workers 2
    env_file: .env
    environment:
      FUFAN_RESTAURANT: /restaurant
      FUFAN_DATA: /data
      FUFAN_DATABASE_URL: postgresql://fufan:${POSTGRES_PASSWORD:?Set it in .env}@postgres/fufan
      FUFAN_REDIS_URL: redis://:${REDIS_PASSWORD:?Set it in .env}@redis/0
      # A proxy on the host arrives from this network's gateway.
      FORWARDED_ALLOW_IPS: 172.28.40.1
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - ${RESTAURANT_FOLDER:?Set it in .env}:/restaurant:ro
      - data:/data
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_started}
    stop_grace_period: 45s
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: fufan
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username fufan
      interval: 5s
      retries: 12
    restart: unless-stopped

  redis:
    image: redis:7
    command: ["redis-server", "--save", "", "--requirepass", "${REDIS_PASSWORD:?Set it in .env}"]
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - {subnet: 172.28.40.0/24, gateway: 172.28.40.1}

volumes:
  data:
  postgres:
