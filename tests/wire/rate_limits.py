"""Discord's two rate limits: the global one, and a bucket for each route and resource."""

import hashlib
import time
from collections import deque

GLOBAL_LIMIT = 50
# Discord publishes no figures for its buckets, so these are assumed.
BUCKET_LIMIT = 5
BOT_WINDOW_SECONDS, WEBHOOK_WINDOW_SECONDS = 5, 2
MAJOR_PARAMETERS = ("channel", "guild", "token")


class GlobalLimit:
    """At most GLOBAL_LIMIT requests in any one second."""

    def __init__(self):
        self._recent = deque()

    def admit(self):
        moment = time.perf_counter()
        while self._recent and self._recent[0] <= moment - 1:
            self._recent.popleft()
        if len(self._recent) >= GLOBAL_LIMIT:
            return False
        self._recent.append(moment)
        return True


class Buckets:
    """A fixed window of requests for each route, kept apart by channel, server and webhook."""

    def __init__(self):
        self._windows = {}

    def admit(self, request):
        """Count a request. Returns whether it fits, and the headers that describe its bucket."""
        found, moment = request.match_info, time.perf_counter()
        template = found.route.resource.canonical if found.route.resource else request.path
        route = f"{request.method} {template}"
        key = (route, *map(found.get, MAJOR_PARAMETERS))
        ends_at, used = self._windows.get(key, (moment, 0))
        if ends_at <= moment:
            seconds = WEBHOOK_WINDOW_SECONDS if "token" in found else BOT_WINDOW_SECONDS
            ends_at, used = moment + seconds, 0
        self._windows[key] = (ends_at, used + 1)
        reset_after = ends_at - moment + 0.001  # The headers round to a millisecond.
        return used < BUCKET_LIMIT, {
            "X-RateLimit-Bucket": hashlib.sha256(route.encode()).hexdigest()[:32],
            "X-RateLimit-Limit": str(BUCKET_LIMIT),
            "X-RateLimit-Remaining": str(max(0, BUCKET_LIMIT - used - 1)),
            "X-RateLimit-Reset": f"{time.time() + reset_after:.3f}",
            "X-RateLimit-Reset-After": f"{reset_after:.3f}",
        }
