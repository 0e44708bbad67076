"""The touch board: a web page on which a member plays a round by touching its board."""
