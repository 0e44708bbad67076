"""For hosting panels, which run a file: `daily-grid run`, or the command that is given."""

import sys

from bot import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ["run"]))
