"""The touch board: a web page on which a member plays a round by touching its board."""

import secrets

INSTANCE_HEADER = "Daily-Grid-Instance"
INSTANCE = secrets.token_hex(8)
"""Names this process in every response, so that `doctor` can tell it from another bot."""
