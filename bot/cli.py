"""The `duelbot` command."""

import argparse
import asyncio
import gc
import logging
import re
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import aiohttp
import discord
from pydantic import ValidationError

from bot.app import create_bot
from bot.rules import limits
from bot.rules.base import Refusal
from bot.settings import Settings
from bot.sheets import export, importer
from bot.sheets.reading import Game
from bot.store import copying, schema
from bot.store.database import Database, Unusable

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

GC_THRESHOLD = 20_000
HEARTBEAT_SECONDS = 90


class Failure(Exception):
    """One plain sentence for the host."""


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("duelbot", description="A Discord referee for L5R and Code Duello duels.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("run", help="connect to Discord with DISCORD_TOKEN")
    demo = commands.add_parser("demo", help="play in a browser, with no Discord")
    demo.add_argument("--port", type=int, help="default: any free one")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    demo.add_argument("--seed", type=int, help="for the same dice each time")
    sheet = commands.add_parser("sheet", help="print what importing a file would save")
    sheet.add_argument("file", type=Path)
    sheet.add_argument("--game", choices=("l5r", "fate"), help="for a stat block that could be either")
    commands.add_parser("backup", help="copy the SQLite database, even while the bot runs").add_argument(
        "file", type=Path
    )
    copy = commands.add_parser("copy", help="copy a whole database into an empty one, such as PostgreSQL")
    copy.add_argument("source", help="a SQLite file or a database URL")
    copy.add_argument("target", nargs="?", help="default: DATABASE_URL")
    commands.add_parser("health", help="exit 0 if the bot is connected and can write to its database")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        match args.command:
            case "run":
                with asyncio.Runner(loop_factory=new_event_loop) as runner:
                    runner.run(_run(_settings()))
            case "demo":
                _demo(args.port, not args.no_browser, args.seed)
            case "sheet":
                _sheet(args.file, args.game)
            case "backup":
                copying.back_up(_settings().database_url, args.file)
                print(f"Saved a backup in {args.file}.")
            case "copy":
                rows = asyncio.run(copying.copy(args.source, args.target or _settings().database_url))
                print(f"Copied {rows:,} rows.")
            case "health":
                _health(_settings())
    except (Failure, Refusal, Unusable) as failure:
        print(failure, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 0 if args.command in ("run", "demo") else 130
    return 0


def _settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        name = f"The setting {str(fault['loc'][0]).upper()}" if fault["loc"] else "A setting"
        raise Failure(f"{name} is wrong: {fault['msg'].removeprefix('Value error, ')}.") from None
    except UnicodeError:
        raise Failure("Cannot read .env: save it as UTF-8.") from None


class _Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # A network error quotes its URL, and an interaction's token is part of that.
        return re.sub(r"(/(?:interactions|webhooks)/\d+/)[\w.=%-]+", r"\1…", super().format(record))


def _start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    # The libraries stay above DEBUG, where they would print tokens and secret choices.
    logging.getLogger().setLevel(max(logging.INFO, logging.getLevelNamesMapping()[level]))
    logging.getLogger("alembic").setLevel(logging.WARNING)
    for ours in ("bot", "cogs"):
        logging.getLogger(ours).setLevel(level)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def _run(settings: Settings) -> None:
    token = settings.discord_token.get_secret_value().strip() if settings.discord_token else ""
    if not token:
        raise Failure("DISCORD_TOKEN is not set: put your bot's token in the environment or in .env.")
    # Before connecting, so that a bad database is reported whatever the network does.
    database = Database(settings.database_url)
    try:
        await schema.migrate(database)
    finally:
        await database.close()
    _start_logging(settings.log_level)
    logging.getLogger("discord.client").addFilter(lambda record: "static token" not in record.getMessage())
    stop = asyncio.Event()
    with suppress(NotImplementedError):
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    # At the default of 5 ms, a forecast's thread keeps the loop waiting that long after every system call.
    sys.setswitchinterval(0.0005)
    # A full collection would otherwise walk every imported module, and stall each click that is in hand.
    gc.freeze()
    # A click makes thousands of short-lived objects, which at the usual threshold is several collections.
    gc.set_threshold(GC_THRESHOLD)
    async with create_bot(settings) as bot:
        running, stopping = asyncio.create_task(bot.start(token)), asyncio.create_task(stop.wait())
        await asyncio.wait((running, stopping), return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        if running.done():
            _explain(running.exception())
        await bot.close()
        running.cancel()
        await asyncio.gather(running, return_exceptions=True)


def _explain(error: BaseException | None) -> None:
    if isinstance(error, discord.LoginFailure) or (isinstance(error, discord.ConnectionClosed) and error.code == 4004):
        raise Failure("Discord rejected DISCORD_TOKEN: reset the token in the developer portal, and copy it again.")
    if isinstance(error, discord.ConnectionClosed) and error.code in (4010, 4011):
        raise Failure("Discord wants this bot sharded differently: set SHARD_COUNT.")
    if isinstance(error, aiohttp.ClientError | OSError | discord.GatewayNotFound | discord.HTTPException):
        raise Failure(f"Cannot reach Discord: {str(error).partition(chr(10))[0].rstrip('.')}.")
    # discord.py trips over its own missing socket when the very first connection fails.
    if isinstance(error, AttributeError) and error.name == "sequence":
        raise Failure("Cannot reach Discord: its gateway does not answer.")
    if error:
        raise error


def _demo(port: int | None, open_browser: bool, seed: int | None) -> None:
    try:
        from bot.demo import ground
    except ImportError:
        raise Failure("The demo needs Duelbot's demo extra: pip install '.[demo]'.") from None
    _start_logging("WARNING")
    asyncio.run(ground.run(port, open_browser, seed))


def _sheet(file: Path, game: Game | None) -> None:
    try:
        with file.open("rb") as opened:
            data = opened.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise Failure(f"Cannot read {file}: {error.strerror}.") from None
    reading = importer.read_file(data, file.name, game)
    sys.stdout.buffer.write(export.export(reading.sheet).encode())
    for note in (*reading.warnings, *(f"Left out: {phrase}." for phrase in reading.left_out)):
        print(note, file=sys.stderr)


def _health(settings: Settings) -> None:
    try:
        age = time.time() - settings.heartbeat_file.stat().st_mtime
    except OSError:
        raise Failure("Duelbot is not connected to Discord, or cannot write to its database.") from None
    if age > HEARTBEAT_SECONDS:
        raise Failure(f"Duelbot last reached both Discord and its database {age:,.0f} seconds ago.")
    print("Duelbot is healthy.")
