services:
  duelbot:
    build: .
    env_file: .env
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:
