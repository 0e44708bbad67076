"""Caddy on 127.0.0.1, with TLS, in front of the touch board at `/grid`."""

import asyncio
import os
from contextlib import asynccontextmanager

from tests.wire.process import until

CADDYFILE = """{
    admin off
    log {
        level ERROR
    }
    skip_install_trust
    auto_https disable_redirects
    storage file_system FOLDER
}
https://localhost:FRONT {
    bind 127.0.0.1
    tls internal
    DIRECTIVE /grid* {
        reverse_proxy 127.0.0.1:BACK
    }
}
"""


@asynccontextmanager
async def caddy(folder, front, back, directive="handle"):
    """Yields the file of the certificate authority that Caddy makes for itself."""
    config = CADDYFILE.replace("FRONT", str(front)).replace("BACK", str(back))
    config = config.replace("DIRECTIVE", directive).replace("FOLDER", str(folder))
    folder.mkdir()
    (folder / "Caddyfile").write_text(config)
    env = {**os.environ, "XDG_CONFIG_HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    child = await asyncio.create_subprocess_exec("caddy", "run", cwd=folder, env=env)
    try:
        await until(lambda: list(folder.glob("certificates/*/*/*.json")))
        yield str(folder / "pki/authorities/local/root.crt")
    finally:
        child.kill()
        await child.wait()
