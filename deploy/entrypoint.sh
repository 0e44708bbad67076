#!/bin/sh
# The image's entry point: hands the data folder to the bot's user, and spaces the starts out.
set -eu
uid=10001
gap=120
# `docker run --env-file` leaves quotes in.
data=${DAILY_GRID_DATA:-/data}
data=${data#[\"\']}
data=${data%[\"\']}
export DAILY_GRID_DATA="$data"

# Platforms mount volumes as root. Only the bot's own files change hands, and never through a link.
if [ "$(id -u)" = 0 ]; then
  { mkdir -p "$data" && chown "$uid:$uid" "$data" &&
    find "$data/" -mindepth 1 -maxdepth 1 \( -name '*.db' -o -name 'daily-grid.*' -o -name backups \
      -o -name cache -o -name 'health.json*' -o -name last-start \) -exec chown -hR "$uid:$uid" {} +
  } || echo "Cannot give $data to uid $uid. Do so on the host, and run the container as that user." >&2
  exec setpriv --reuid "$uid" --regid "$uid" --clear-groups --no-new-privs sh "$0" "$@"
fi

# Docker's own back-off starts afresh after ten seconds of life, so a crash loop could connect
# over 1,000 times a day, and Discord would reset the token. Starts are kept two minutes apart.
stamp="$data/last-start"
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
