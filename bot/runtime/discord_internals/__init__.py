"""Every use of discord.py's private API, each with its reason.

Check them all before allowing a newer discord.py.
"""
