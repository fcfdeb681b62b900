"""Bringing a database up to this release's schema."""

from importlib.resources import files

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from bot.store.database import Database, Unusable

_MIGRATION_LOCK = 0x6475656C


async def migrate(database: Database) -> None:
    try:
        async with database.reading() as db:
            await db.run_sync(_refuse_newer)
            if database.is_sqlite:
                await db.exec_driver_sql("PRAGMA journal_mode=WAL")
        async with database.writing() as db:
            if not database.is_sqlite:
                # Several processes may start at once.
                await db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            await db.run_sync(_upgrade)
    except Unusable:
        raise
    except Exception as error:
        # The drivers raise their own errors for a refused login, with no common base.
        said = str(getattr(error, "orig", None) or error).partition("\n")[0].rstrip(".") or type(error).__name__
        raise Unusable(f"Cannot open the database {database}: {said}.") from error


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    return config


def _refuse_newer(connection: Connection) -> None:
    known = {script.revision for script in ScriptDirectory.from_config(_config(connection)).walk_revisions()}
    for revision in MigrationContext.configure(connection).get_current_heads():
        if revision not in known:
            raise Unusable(f"The database was written by a newer Duelbot (schema {revision}), so upgrade Duelbot.")


def _upgrade(connection: Connection) -> None:
    command.upgrade(_config(connection), "head")
