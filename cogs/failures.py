"""What Discord's errors mean for the bot."""

import aiohttp
import discord

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)

UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
UNKNOWN_INTERACTION = 10062
THREAD_ARCHIVED = 50083
HAS_A_THREAD = 160004
_OPENING_DMS_TOO_FAST = 40003
_MISSING_PERMISSIONS = 50013
_THREAD_LOCKED = 160005
_UPLOADS_LIMITED = 400001
_CANNOT_DM = (50007, 50278)


def is_passing(error: BaseException) -> bool:
    """The same request may work later. Opening DMs too fast is such a fault, though it comes as a 403."""
    if isinstance(error, discord.HTTPException):
        return error.status in (401, 429) or error.status >= 500 or error.code == _OPENING_DMS_TOO_FAST
    return isinstance(error, NETWORK_ERRORS)


def is_shut_out(error: BaseException) -> bool:
    """The bot may not write there at all."""
    codes = (*_CANNOT_DM, THREAD_ARCHIVED, _THREAD_LOCKED)
    return isinstance(error, discord.HTTPException) and (error.status in (403, 404) or error.code in codes)


def may_be_about_files(error: discord.HTTPException) -> bool:
    return error.code in (_UPLOADS_LIMITED, _MISSING_PERMISSIONS)
