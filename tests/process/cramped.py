"""The bot, with a database that may not grow. SQLite then fails just as it does on a full disk."""

import sqlite3
import sys

from bot.cli import main


def cramp(connect):
    def cramped(*args, **options):
        connection = connect(*args, **options)
        # SQLite raises the limit to the size that the file already has.
        connection.execute("PRAGMA max_page_count=1").fetchall()
        return connection

    return cramped


if __name__ == "__main__":
    sqlite3.connect = cramp(sqlite3.connect)
    sys.exit(main())
