"""Removes a model's think text from its reply, however the reply is cut into chunks."""

import re

_NAMES = ("think", "thinking", "thought", "reasoning")
_TAGS = (*(f"<{slash}{name}>" for name in _NAMES for slash in ("", "/")), "[think]", "[/think]")
_TAG = re.compile("|".join(map(re.escape, _TAGS)), re.IGNORECASE)
_UNFINISHED_TAG = re.compile(
    "(?:{})\\Z".format("|".join({re.escape(tag[:end]) for tag in _TAGS for end in range(1, len(tag))})),
    re.IGNORECASE,
)
# These families' chat templates open the think block in the prompt, so a reply holds only its end.
_STARTS_THINKING = re.compile(r"(?<![a-z0-9])(r1|qwq|thinking)(?![a-z0-9])", re.IGNORECASE)


def starts_thinking(model_name: str) -> bool:
    return _STARTS_THINKING.search(model_name) is not None


class ThinkFilter:
    """Feed it the chunks of one reply, and it returns the speech in them.

    A closing tag that nothing opened makes think text of all before it. If some of that is already out,
    the tag is passed on, so that the reader can tell. With `hold`, nothing goes out until the first
    closing tag or the end of the reply.
    """

    def __init__(self, *, hold: bool = False) -> None:
        self.saw_lone_tag = False
        self._hold = hold
        self._depth = 0
        self._undecided = ""
        self._speech: list[str] = []
        self._started = False

    def feed(self, chunk: str) -> str:
        text = self._undecided + chunk
        start = 0
        for tag in _TAG.finditer(text):
            self._keep(text[start : tag.start()])
            self._cross(tag[0])
            start = tag.end()
        unfinished = _UNFINISHED_TAG.search(text, start)
        end = unfinished.start() if unfinished else len(text)
        self._keep(text[start:end])
        self._undecided = text[end:]
        return "" if self._hold else self._release()

    def finish(self) -> str:
        """What was held back, now that the reply is known to be whole."""
        self._keep(self._undecided)
        self._undecided = ""
        return self._release()

    def _keep(self, text: str) -> None:
        if self._depth == 0:
            self._speech.append(text)

    def _cross(self, tag: str) -> None:
        if tag[1] != "/":
            self._depth += 1
            return
        self._hold = False
        if self._depth:
            self._depth -= 1
        else:
            self.saw_lone_tag = True
            self._speech = [tag] if self._started else []

    def _release(self) -> str:
        speech = "".join(self._speech)
        self._speech.clear()
        if not self._started:
            speech = speech.lstrip()
            self._started = bool(speech)
        return speech
