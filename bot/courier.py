"""The herald's calls to Discord: within the budget, and with Discord's refusals sorted by what to do about them."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import discord

from bot import permissions
from bot.limiter import BURST, Limiter
from bot.screens import render
from bot.screens.parts import Screen
from bot.screens.text import MARKS

TOKEN_SECONDS = 14 * 60
EDIT_PATIENCE = 1.0
TIDY_PATIENCE = 0.0
SEED_PATIENCE = -BURST / 4

# Discord's JSON error codes.
_UNKNOWN_MEMBER, _UNKNOWN_MESSAGE, _ARCHIVED, _LOCKED = 10007, 10008, 50083, 160005
_BLOCKED = (200000, 200001, 240000)
_NO_ACCESS = "Discord refused me access to its channel. Check my permissions or, in a private thread, mention me there."


class Rejected(Exception):
    """Discord will not take this content."""


class Gone(Exception):
    """The message can no longer be edited."""


class Shut(Exception):
    """The bot cannot speak in the channel, for the reason given."""


class Courier:
    def __init__(self, client: discord.Client, limiter: Limiter) -> None:
        self._client, self._limiter = client, limiter
        # A click's token edits the clicked board outside Discord's global limit. Losing one costs only budget.
        self._tokens: dict[int, tuple[float, discord.Interaction]] = {}

    def keep_token(self, interaction: discord.Interaction) -> None:
        """For a click that was acknowledged as an update of its message."""
        assert interaction.message is not None
        self._tokens.pop(interaction.message.id, None)
        self._tokens[interaction.message.id] = (time.monotonic() + TOKEN_SECONDS, interaction)
        # Only the token is wanted, and the parsed board is most of an interaction's weight.
        interaction.message = None

    def drop_token(self, message_id: int) -> None:
        self._tokens.pop(message_id, None)

    def expire_tokens(self) -> None:
        for message_id, (until, _) in list(self._tokens.items()):
            if until > time.monotonic():
                break
            del self._tokens[message_id]

    def granted(self, channel_id: int) -> discord.Permissions:
        """As far as the cache knows. A channel that it lacks, such as an archived thread, is given the benefit."""
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
            with suppress(discord.ClientException):
                return channel.permissions_for(channel.guild.me)
        return permissions.NEEDED

    async def send(self, channel_id: int, screen: Screen, nonce: str, mentions: Sequence[int]) -> int:
        await self._limiter.admit()
        allowed = discord.AllowedMentions(everyone=False, roles=False, users=[discord.Object(id) for id in mentions])
        with self._sorting(channel_id):
            channel = self._client.get_partial_messageable(channel_id)
            view, files = render.layout(screen), render.files(screen)
            return (await channel.send(view=view, files=files, nonce=nonce, allowed_mentions=allowed)).id

    async def edit(self, channel_id: int, message_id: int, screen: Screen, patience: float = EDIT_PATIENCE) -> bool:
        """False if the budget had no room for it."""
        if held := self._tokens.get(message_id):
            try:
                await held[1].edit_original_response(view=render.layout(screen), attachments=render.files(screen))
            except discord.HTTPException:
                # The channel's own answer will say what is wrong, if anything is.
                self.drop_token(message_id)
            else:
                return True
        if not await self._limiter.admit(patience):
            return False
        with self._sorting(channel_id):
            # An edit with no `content` does not get the client's default for mentions.
            message, nobody = self._message(channel_id, message_id), discord.AllowedMentions.none()
            await message.edit(view=render.layout(screen), attachments=render.files(screen), allowed_mentions=nobody)
        return True

    async def seed(self, channel_id: int, message_id: int) -> None:
        granted = self.granted(channel_id)
        # Both or neither, or one side would look like the bot's favourite.
        if granted.add_reactions and granted.read_message_history and await self._limiter.admit(SEED_PATIENCE):
            await self._limiter.admit()
            with self._sorting(channel_id):
                for emoji in MARKS.values():
                    await self._message(channel_id, message_id).add_reaction(emoji)

    async def has_left(self, guild_id: int, member_id: int) -> bool:
        if (guild := self._client.get_guild(guild_id)) is None or not await self._limiter.admit(TIDY_PATIENCE):
            return False
        try:
            await guild.fetch_member(member_id)
        except discord.HTTPException as error:
            return error.code == _UNKNOWN_MEMBER
        return False

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

    @contextmanager
    def _sorting(self, channel_id: int) -> Iterator[None]:
        """Anything that is not sorted here is worth trying again."""
        try:
            yield
        except discord.HTTPException as error:
            if error.code in (_UNKNOWN_MESSAGE, _ARCHIVED):
                raise Gone from error
            if error.code == _LOCKED:
                raise Shut("The thread is locked.") from error
            if error.code in _BLOCKED or error.status in (400, 413):
                raise Rejected from error
            if isinstance(error, discord.NotFound):
                raise Shut("Its channel was deleted.") from error
            if isinstance(error, discord.Forbidden):
                in_thread = isinstance(self._client.get_channel(channel_id), discord.Thread)
                obstacle = permissions.obstacle(self.granted(channel_id), in_thread)
                raise Shut(obstacle or _NO_ACCESS) from error
            raise
