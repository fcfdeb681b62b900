"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "channels",
        sa.Column("channel_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("presider_id", sa.BigInteger(), nullable=True),
        sa.Column("habits", sa.Text(), autoincrement=False, nullable=False),
        sa.PrimaryKeyConstraint("channel_id", name=op.f("pk_channels")),
    )
    op.create_index(op.f("ix_channels_guild_id"), "channels", ["guild_id"], unique=False)
    op.create_table(
        "drafts",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("member_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("at", sa.Double(), autoincrement=False, nullable=False),
        sa.Column("data", sa.Text(), autoincrement=False, nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_drafts")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_drafts_at"), "drafts", ["at"], unique=False)
    op.create_table(
        "duels",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("channel_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("game", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("status", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("seq", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("seating", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("state", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("created_at", sa.Double(), autoincrement=False, nullable=False),
        sa.Column("moved_at", sa.Double(), autoincrement=False, nullable=False),
        sa.Column("red_id", sa.BigInteger(), nullable=True),
        sa.Column("blue_id", sa.BigInteger(), nullable=True),
        sa.Column("result", sa.Text(), nullable=True),
        sa.Column("revision", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("speak_at", sa.Double(), nullable=True),
        sa.Column("attempts", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("trouble", sa.Text(), nullable=True),
        sa.Column("due", sa.Text(), nullable=True),
        sa.Column("due_in", sa.Double(), nullable=True),
        sa.Column("due_at", sa.Double(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_duels")),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "duels_due",
        "duels",
        ["due_at"],
        unique=False,
        sqlite_where=sa.text("due_at IS NOT NULL"),
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )
    op.create_index(
        "duels_to_speak",
        "duels",
        ["speak_at"],
        unique=False,
        sqlite_where=sa.text("speak_at IS NOT NULL"),
        postgresql_where=sa.text("speak_at IS NOT NULL"),
    )
    op.create_index(op.f("ix_duels_channel_id_status"), "duels", ["channel_id", "status"], unique=False)
    op.create_index(op.f("ix_duels_guild_id_id"), "duels", ["guild_id", "id"], unique=False)
    op.create_index(
        "one_live_duel_a_channel",
        "duels",
        ["channel_id"],
        unique=True,
        sqlite_where=sa.text("status = 'live'"),
        postgresql_where=sa.text("status = 'live'"),
    )
    op.create_table(
        "servers",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("defaults", sa.Text(), autoincrement=False, nullable=False),
        sa.PrimaryKeyConstraint("guild_id", name=op.f("pk_servers")),
    )
    op.create_table(
        "sheets",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("owner_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("author_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("game", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("name", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("folded", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("chosen", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("data", sa.Text(), autoincrement=False, nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_sheets")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_sheets_author_id"), "sheets", ["author_id"], unique=False)
    op.create_index(
        op.f("ix_sheets_guild_id_owner_id_game_folded"),
        "sheets",
        ["guild_id", "owner_id", "game", "folded"],
        unique=True,
    )
    op.create_table(
        "calls",
        sa.Column("duel_id", SERIAL, nullable=False),
        sa.Column("exchange", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("kind", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("member_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("choice", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("points", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["duel_id"], ["duels.id"], name=op.f("fk_calls_duel_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("duel_id", "exchange", "kind", "member_id", name=op.f("pk_calls")),
    )
    op.create_table(
        "cheers",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("duel_id", SERIAL, nullable=False),
        sa.Column("member_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("message_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("emoji", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("seat", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["duel_id"], ["duels.id"], name=op.f("fk_cheers_duel_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_cheers")),
        sqlite_autoincrement=True,
    )
    op.create_index(
        op.f("ix_cheers_duel_id_member_id_message_id_emoji"),
        "cheers",
        ["duel_id", "member_id", "message_id", "emoji"],
        unique=True,
    )
    op.create_table(
        "hands",
        sa.Column("duel_id", SERIAL, nullable=False),
        sa.Column("exchange", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("seat", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("member_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.ForeignKeyConstraint(["duel_id"], ["duels.id"], name=op.f("fk_hands_duel_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("duel_id", "exchange", "seat", name=op.f("pk_hands")),
    )
    op.create_table(
        "journal",
        sa.Column("duel_id", SERIAL, nullable=False),
        sa.Column("seq", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("at", sa.Double(), autoincrement=False, nullable=False),
        sa.Column("actor_id", sa.BigInteger(), nullable=True),
        sa.Column("interaction_id", sa.BigInteger(), nullable=True),
        sa.Column("exchange", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("opens", sa.Integer(), nullable=True),
        sa.Column("moves", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("events", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("state", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["duel_id"], ["duels.id"], name=op.f("fk_journal_duel_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("duel_id", "seq", name=op.f("pk_journal")),
    )
    op.create_index(op.f("ix_journal_actor_id"), "journal", ["actor_id"], unique=False)
    op.create_index("one_move_an_interaction", "journal", ["interaction_id"], unique=True)
    op.create_table(
        "posts",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("duel_id", SERIAL, nullable=False),
        sa.Column("kind", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("at", sa.Double(), autoincrement=False, nullable=False),
        sa.Column("exchange", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("events", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("audience", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=True),
        sa.Column("plain", sa.Boolean(), autoincrement=False, nullable=False),
        sa.Column("closed", sa.Boolean(), autoincrement=False, nullable=False),
        sa.ForeignKeyConstraint(["duel_id"], ["duels.id"], name=op.f("fk_posts_duel_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_posts")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_posts_duel_id_closed"), "posts", ["duel_id", "closed"], unique=False)
    op.create_index(op.f("ix_posts_message_id"), "posts", ["message_id"], unique=False)
    op.create_table(
        "witnesses",
        sa.Column("duel_id", SERIAL, nullable=False),
        sa.Column("member_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("name", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("at", sa.Double(), autoincrement=False, nullable=False),
        sa.Column("testimony", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["duel_id"], ["duels.id"], name=op.f("fk_witnesses_duel_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("duel_id", "member_id", name=op.f("pk_witnesses")),
    )
    op.create_index(op.f("ix_witnesses_member_id"), "witnesses", ["member_id"], unique=False)
