"""Onlookers' clicks and reactions."""

import logging

import discord
from discord.ext import commands

from bot import staging
from bot.crowd import calls, cheers, hands, testimony
from bot.crowd.onlookers import require_onlooker, take_part
from bot.referee import characters, lookup
from bot.referee.sitting import Sitting
from bot.referee.turn import Turn
from bot.rules import limits
from bot.rules.duel import Hand
from bot.screens import onlookers
from bot.screens.clicks import Click, number, unknown
from bot.screens.duello import crowd as duello_crowd
from bot.screens.games import SCREENS
from bot.screens.parts import Screen
from bot.screens.text import MARKS
from bot.store import posts
from bot.store.database import FAILURES, cause
from bot.store.duels import Duel
from cogs.asking import Ask, Reply, member_of
from cogs.serving import Wired

log = logging.getLogger(__name__)

_SIDES = {emoji: seat for seat, emoji in MARKS.items()}
_DONE = Screen("Done. It is on the board.")


async def on_click(ask: Ask, click: Click) -> Reply:
    ask.require_voice()
    action = _ACTIONS.get(click.verb)
    if action is None:
        raise unknown()
    async with ask.writing() as sitting:
        return await action(ask, sitting, await lookup.by_id(sitting.db, click.target, ask.member), click)


async def _call(ask: Ask, sitting: Sitting, duel: Duel, click: Click) -> Reply:
    exchange, _, choice = click.choice.partition(".")
    ballot = calls.open_ballot(duel, ask.member, click.verb, number(exchange))
    await calls.call(sitting, duel, ask.member, ballot, choice)
    receipt = onlookers.receipt(staging.staged(duel), ballot, choice)
    if ballot.kind == "call":
        return receipt
    return Screen(*receipt.blocks, *onlookers.polling_booth(staging.staged(duel, ballot.subject), ballot).blocks)


async def _peek(ask: Ask, sitting: Sitting, duel: Duel, click: Click) -> Reply:
    ballot = calls.open_ballot(duel, ask.member, "vote", duel.view().exchange)
    return onlookers.polling_booth(staging.staged(duel, ballot.subject), ballot)


async def _hand(ask: Ask, sitting: Sitting, duel: Duel, click: Click) -> Reply:
    member, seat = ask.member, click.seat
    await hands.require_turn(sitting, duel, member, seat)
    saved = await characters.for_duel(sitting.db, member, duel.game.key)
    sheet = saved.sheet if saved else None
    if click.answers is None:
        return onlookers.hand_form(staging.staged(duel), seat, member.id, sheet)
    text = click.answers.line("text", "What you say", limits.REMARK)
    hand = Hand(seat=seat, by=member.name, text=text, helps=duel.table.crowd == "helps")
    await hands.lend(sitting, duel, member, SCREENS[duel.game.key].crowd.skilled(hand, sheet, click.answers))
    return ask.quietly(_DONE)


async def _wound(ask: Ask, sitting: Sitting, duel: Duel, click: Click) -> Reply:
    if duel.game.key != "duello":
        raise unknown()
    lookup.require_awake(duel)
    if (seat := duel.table.seat_of(ask.member.id)) is None:
        require_onlooker(duel, ask.member)
    if click.answers is None:
        return duello_crowd.wound_form(staging.staged(duel), seat)
    move = duello_crowd.read_wound(click.answers)
    if seat is None:
        await take_part(sitting, duel, ask.member, move)
    else:
        turn = Turn(sitting, duel, ask.member.id)
        turn.play(seat, move)
        await turn.record()
    return ask.quietly(_DONE)


async def _tend(ask: Ask, sitting: Sitting, duel: Duel, click: Click) -> Reply:
    saved = await characters.for_duel(sitting.db, ask.member, duel.game.key)
    move = SCREENS[duel.game.key].crowd.tend(click.seat, ask.member.name, saved.sheet if saved else None)
    await take_part(sitting, duel, ask.member, move)
    return ask.quietly(_DONE)


async def _testify(ask: Ask, sitting: Sitting, duel: Duel, click: Click) -> Reply:
    await testimony.require_witness(sitting, duel, ask.member)
    if click.answers is None:
        return onlookers.testimony_form(staging.staged(duel))
    line = click.answers.line("line", "Testimony", limits.REMARK, required=True)
    await testimony.testify(sitting, duel, ask.member, line)
    return Screen("Your testimony is in the record.")


_ACTIONS = {
    "call": _call,
    "vote": _call,
    "peek": _peek,
    "hand": _hand,
    "wound": _wound,
    "tend": _tend,
    "testify": _testify,
}


class Cheers(Wired):
    @commands.Cog.listener()
    async def on_raw_reaction_add(self, reaction: discord.RawReactionActionEvent) -> None:
        me = self.wiring.client.user
        # Most reactions in a server are on other people's messages, and must cost no query.
        if reaction.member and not reaction.member.bot and me and reaction.message_author_id in (None, me.id):
            await self.wiring.start(self._count(reaction))

    @commands.Cog.listener()
    async def on_raw_reaction_remove(self, reaction: discord.RawReactionActionEvent) -> None:
        await self.wiring.start(self._count(reaction))

    async def _count(self, reaction: discord.RawReactionActionEvent) -> None:
        emoji, message_id = str(reaction.emoji.id or reaction.emoji.name), reaction.message_id
        try:
            # The lookup shares the writer's queue, so that a quick on and off are counted in that order.
            async with self.wiring.sitting(set()) as sitting:
                if (duel_id := await posts.duel_of(sitting.db, message_id)) is None:
                    return
                if reaction.member:
                    await cheers.cheer(
                        sitting, duel_id, member_of(reaction.member), message_id, emoji, _SIDES.get(emoji)
                    )
                else:
                    await cheers.take_back(sitting, duel_id, reaction.user_id, message_id, emoji)
        except FAILURES as error:
            log.warning("A cheer was not counted: the database is %s.", cause(error))
