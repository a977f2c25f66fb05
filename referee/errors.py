"""The errors that a user can cause. Each message names the cause and the way out."""


class RefereeError(Exception):
    status = 2


class WrongCall(RefereeError):
    """A command was given something that it cannot use."""


class Unreadable(RefereeError):
    """A typed line was not understood, or could mean two things."""


class FileTrouble(RefereeError):
    """A file could not be read or written."""

    status = 3
