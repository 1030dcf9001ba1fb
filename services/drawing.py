"""Attachments become files in the drawing worker, as they are about to be sent."""

import gzip

from presentation.messages import Attachment

MAX_FILE = 10 * 2**20


def draw(attachment: Attachment) -> tuple[str, bytes]:
    """Compressed if it must be, because Discord refuses the whole message for one file that is too large."""
    name, data = attachment.filename, attachment.render()
    if len(data) > MAX_FILE:
        name, data = f"{name}.gz", gzip.compress(data)
    if len(data) > MAX_FILE:
        raise OverflowError(name)
    return name, data
