FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml requirements.lock README.md LICENSE ./
COPY bot bot
COPY cogs cogs
COPY migrations migrations
RUN python -m venv /opt/duelbot \
    && /opt/duelbot/bin/pip install --no-cache-dir --constraint requirements.lock ".[postgres]"

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home duelbot && install --directory --owner duelbot /data
COPY --from=build /opt/duelbot /opt/duelbot
ENV PATH=/opt/duelbot/bin:$PATH DATABASE_URL=sqlite:////data/duelbot.db PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=15s --start-period=60s CMD ["duelbot", "health"]
ENTRYPOINT ["duelbot"]
CMD ["run"]
