"""A limit of requests a minute that holds over every sliding minute, as providers count it."""

import threading
from bisect import insort


class Pace:
    """Books times to send at. Knowing the wait beforehand lets a chain move on instead of timing out."""

    def __init__(self, per_minute: float) -> None:
        self._burst = max(1, int(per_minute))
        self._window = 60 * self._burst / per_minute
        self._booked: list[float] = []
        # Games on different event loops share one quota.
        self._lock = threading.Lock()

    def book(self, now: float, latest: float) -> float | None:
        """The first free time from `now`, or None if that is after `latest`."""
        with self._lock:
            self._booked = [time for time in self._booked if time > now - self._window]
            full = len(self._booked) >= self._burst
            time = self._booked[-self._burst] + self._window if full else now
            if time > latest:
                return None
            insort(self._booked, time)
            return time

    def release(self, time: float) -> None:
        """Give back a booking that was not used."""
        with self._lock:
            if time in self._booked:
                self._booked.remove(time)
