services:
  main:
    depends_on:
      $service:
        condition: service_healthy
  $service:
    build:
      context: ./sidecar
    expose: ["$port"]
    healthcheck:
      test: ["CMD", "python", "-c", "$probe"]
      interval: 2s
      timeout: 10s
      retries: 60
