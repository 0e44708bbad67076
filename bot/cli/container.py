"""Whether the data folder would outlive its container."""

import os
import re
from pathlib import Path

MARKERS = (Path("/.dockerenv"), Path("/run/.containerenv"))
MOUNTS = "/proc/self/mounts"
_IN_MEMORY = ("tmpfs", "ramfs")


def warning(data_dir: Path) -> str | None:
    """What to tell the operator if a redeploy would erase the data folder."""
    folder = data_dir.resolve()
    if not _in_container() or _on_a_volume(folder):
        return None
    return (
        f"{folder} is not on a volume, so a redeploy of this container will erase the scores. "
        "Mount a volume there, or set DAILY_GRID_DATA to a folder on one."
    )


def _in_container() -> bool:
    # The image sets `container`, as Podman does. LXC sets it too, but keeps its files.
    return (
        os.environ.get("container") in ("oci", "docker", "podman")  # noqa: SIM112
        or "KUBERNETES_SERVICE_HOST" in os.environ
        or any(os.path.exists(marker) for marker in MARKERS)
    )


def _on_a_volume(folder: Path) -> bool:
    """Whether the nearest mount is a disk other than the root, or there is no way to tell.

    `Path.is_mount` would miss a folder that is bound from the same disk.
    """
    try:
        lines = os.fsdecode(Path(MOUNTS).read_bytes()).split("\n")
    except OSError:
        return True
    kinds = {}
    for line in filter(None, lines):
        _, place, kind, *_ = line.split(" ")
        # A space is written as \040.
        kinds[Path(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), place))] = kind
    for path in (folder, *folder.parents)[:-1]:
        if path in kinds:
            return kinds[path] not in _IN_MEMORY
    return False
