services:
  duelbot:
    build: .
    env_file: .env
    volumes:
      - data:/data
    # A stop waits up to 5 seconds for the work in hand, and then up to 5 for a locked database.
    stop_grace_period: 15s
    restart: unless-stopped

volumes:
  data:
