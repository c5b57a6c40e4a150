"""A limit of requests that holds over every sliding minute, or day, as providers count it."""

import threading
from bisect import bisect_right, insort

DAY_SECONDS = 86_400.0


class Pace:
    """Books times to send at. Knowing the wait beforehand lets a chain move on instead of timing out."""

    def __init__(self, requests: float, seconds: float = 60.0) -> None:
        self._burst = max(1, int(requests))
        self._window = seconds * self._burst / requests
        self._booked: list[float] = []
        # Games on different event loops share one quota.
        self._lock = threading.Lock()

    def book(self, now: float, latest: float) -> float | None:
        """The first free time from `now`, or None if that is after `latest`."""
        with self._lock:
            del self._booked[: bisect_right(self._booked, now - self._window)]
            full = len(self._booked) >= self._burst
            time = self._booked[-self._burst] + self._window if full else now
            if time > latest:
                return None
            insort(self._booked, time)
            return time

    def count(self, time: float) -> None:
        """Count a request that was sent without a booking."""
        with self._lock:
            insort(self._booked, time)

    def left(self, now: float) -> int:
        """How many requests could be sent at once."""
        with self._lock:
            return max(0, self._burst - len(self._booked) + bisect_right(self._booked, now - self._window))

    def release(self, time: float) -> None:
        """Give back a booking that was not used."""
        with self._lock:
            if time in self._booked:
                self._booked.remove(time)
