services:
  bot:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put the token in .env}
      DAILY_GRID_LOG_LEVEL: ${DAILY_GRID_LOG_LEVEL:-INFO}
    volumes:
      - data:/data
    # The image's entry point spaces the restarts out.
    restart: unless-stopped
    stop_grace_period: 20s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    logging:
      driver: local

volumes:
  data:
