#!/bin/sh
# Docker's own back-off starts afresh after ten seconds of life, so a crash loop could connect
# over 1,000 times a day, and Discord would reset the token. Starts are kept two minutes apart.
set -eu
gap=120
stamp="$DAILY_GRID_DATA/last-start"

if [ "${1:-}" = run ]; then
  last=$(date -r "$stamp" +%s 2>/dev/null || echo 0)
  pause=$((last + gap - $(date +%s)))
  if [ "$pause" -gt 0 ] && [ "$pause" -le "$gap" ]; then
    echo "The last start was under $gap s ago; waiting $pause s."
    trap 'exit 0' TERM INT
    sleep "$pause" &
    wait
  fi
  touch "$stamp" || sleep "$gap"
fi
exec daily-grid "$@"
