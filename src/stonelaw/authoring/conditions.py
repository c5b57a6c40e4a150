"""Conditions, from text to the core's tree. Python never sees the text, so `pass` and `class` are good ids.

either     = both {"or" both}
both       = negation {"and" negation}
negation   = "not" negation | comparison
comparison = sum {("==" | "!=" | "<" | "<=" | ">" | ">=") sum} | sum ["not"] "in" list
sum        = signed {("+" | "-") signed}
signed     = ("+" | "-") signed | "(" either ")" | number [coin] ... | 'value' | name | name "(" ... ")"
"""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NoReturn

from stonelaw.authoring.amounts import NUMBER
from stonelaw.authoring.codes import Code, Fault
from stonelaw.authoring.names import Names
from stonelaw.authoring.problems import quote, suggest
from stonelaw.authoring.shapes import ID, TRUTHS
from stonelaw.core import conditions as tree
from stonelaw.core.cells import COINS
from stonelaw.core.conditions import ALWAYS, PLAYER, Condition, Constant, Node

MAX_LENGTH = 20_000
MAX_NESTING = 32  # of brackets, `not` and signs
MAX_SUMS = 100  # `+` and `-` in one condition; each makes the tree a level deeper
_MAX_FAULTS = 20

KEYWORDS = frozenset(("and", "or", "not", "true", "false"))

_TOKEN = re.compile(rf"""[0-9]+\.[0-9]+|{ID.pattern}|[=!<>]=|&&|\|\||'[^']*'|"[^"]*"|\S""")
_NUMBER = re.compile(NUMBER)
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_USAGE = {
    "has": "has(who, item) or has(who, item, count)",
    "count": "count(who, item)",
    "purse": "purse(who)",
    "at": "at(who, place)",
    "knows": "knows(player, secret)",
}
_INSTEAD = {"=": "==", "is": "==", "&&": "and", "&": "and", "||": "or", "|": "or", "!": "not"}
_TYPOGRAPHY = str.maketrans(
    {"‘": "'", "’": "'", "“": '"', "”": '"', "−": "-", "≥": ">=", "≤": "<=", "≠": "!="}
)
_KINDS = {
    "truth": "true or false",
    "number": "a number",
    "choice": "one of a fact's values",
    "word": "a word",
}


@dataclass(frozen=True, slots=True)
class _Term:
    node: Node
    # A word is a name that only a fact's values can give a meaning.
    kind: Literal["truth", "number", "choice", "word"]
    text: str


def read_condition(text: str, names: Names) -> tuple[Condition, list[Fault]]:
    """The condition is good only if there are no faults. A wrong name does not hide the next one."""
    if len(text) > MAX_LENGTH:
        return ALWAYS, [Fault(Code.TOO_LARGE, f"A condition may be {MAX_LENGTH:,} characters long at most.")]
    if text.lower() in TRUTHS and text not in names.variables:
        return ALWAYS if TRUTHS[text.lower()] else Condition("false", Constant(False)), []
    parser = _Parser(text, names)
    try:
        return Condition(text, parser.whole()), parser.faults
    except Fault as fault:
        return ALWAYS, [*parser.faults, fault]


def _narrow(token: str) -> str:
    """Full-width brackets and digits count as plain ones. Ids and quoted values stay as they are."""
    narrow = unicodedata.normalize("NFKC", token)
    return narrow if (len(token) == 1 and not token.isalpha()) or narrow.isdigit() else token


class _Parser:
    def __init__(self, text: str, names: Names) -> None:
        self.names = names
        if not text.isascii():
            text = re.sub(r"[^\w\s]", lambda found: _narrow(found[0]), text).translate(_TYPOGRAPHY)
        self.ahead: list[str] = _TOKEN.findall(text)[::-1]
        self.taken: list[str] = []
        self.faults: list[Fault] = []
        self.depth = 0
        self.sums = 0

    def whole(self) -> Node:
        term = self._either()
        if self.ahead:
            self._unexpected("`and`, `or` or the end")
        return self._as("truth", term)

    def _note(self, fault: Fault) -> None:
        if len(self.faults) == _MAX_FAULTS:
            raise fault
        self.faults.append(fault)

    def _peek(self, offset: int = 0) -> str:
        return self.ahead[-1 - offset] if len(self.ahead) > offset else ""

    def _take(self) -> str:
        self.taken.append(self.ahead.pop())
        return self.taken[-1]

    def _accept(self, *tokens: str) -> str:
        return self._take().lower() if self._peek().lower() in tokens else ""

    def _expect(self, token: str, wanted: str = "") -> None:
        if not self._accept(token):
            self._unexpected(wanted or f"`{token}`")

    def _unexpected(self, wanted: str) -> NoReturn:
        token = self._peek()
        after = f" after {quote(self.taken[-1])}" if self.taken else ""
        hint = f" Write `{_INSTEAD[token]}`." if token in _INSTEAD else ""
        if not token and "(" in self.taken:
            hint = " Inside { } or [ ], put quotes round a condition that holds a comma."
        found = quote(token) if token else "the end"
        raise Fault(Code.BAD_CONDITION, f"Expected {wanted}{after}, but found {found}.{hint}")

    def _nested(self, rule: Callable[[], _Term]) -> _Term:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise Fault(Code.TOO_LARGE, f"A condition may be nested {MAX_NESTING} levels deep at most.")
        term = rule()
        self.depth -= 1
        return term

    def _as(self, kind: str, term: _Term) -> Node:
        if term.kind == "word" and ID.fullmatch(term.text):
            hint = suggest(term.text, self.names.variables)
            if term.text in self.names.items:
                hint = f" For the item, write has(player, {term.text})."
            elif term.text in self.names.secrets:
                hint = f" For the secret, write knows(player, {term.text})."
            message = f"There is no flag, counter or fact {quote(term.text)}.{hint}"
            self._note(Fault(Code.UNKNOWN_NAME, message))
        elif term.kind != kind:
            hint = " Compare it with something." if kind == "truth" else ""
            message = f"{quote(term.text)} is {_KINDS[term.kind]}, where {_KINDS[kind]} is needed.{hint}"
            self._note(Fault(Code.CONDITION_TYPE, message))
        return term.node

    def _either(self) -> _Term:
        return self._joined("or", tree.AnyOf, self._both)

    def _both(self) -> _Term:
        return self._joined("and", tree.All, self._negation)

    def _joined(
        self, word: str, join: Callable[[tuple[Node, ...]], Node], rule: Callable[[], _Term]
    ) -> _Term:
        terms = [rule()]
        while self._accept(word):
            terms.append(rule())
        if len(terms) == 1:
            return terms[0]
        return _Term(join(tuple(self._as("truth", term) for term in terms)), "truth", f"... {word} ...")

    def _negation(self) -> _Term:
        if not self._accept("not"):
            return self._comparison()
        term = self._nested(self._negation)
        return _Term(tree.Not(self._as("truth", term)), "truth", f"not {term.text}")

    def _comparison(self) -> _Term:
        left = self._sum()
        if self._peek() == "in" or (self._peek(), self._peek(1)) == ("not", "in"):
            return self._membership(left)
        links: list[Node] = []
        while op := self._accept(*_COMPARISONS):
            # Only numbers may be chained, or nested chains would double the tree at each level.
            if links and left.kind == "truth":
                raise Fault(Code.CONDITION_TYPE, "Only numbers can be compared in a chain. Use `and`.")
            right = self._sum()
            links.append(self._compare(op, left, right))
            left = right
        if not links:
            return left
        return _Term(links[0] if len(links) == 1 else tree.All(tuple(links)), "truth", "a comparison")

    def _membership(self, left: _Term) -> _Term:
        if left.kind == "truth":
            self._as("choice", left)
        negated = self._accept("not")
        self._take()
        closing = {"(": ")", "[": "]"}.get(self._accept("(", "[")) or self._unexpected("a list in brackets")
        options = [self._compare("==", left, self._signed())]
        while self._accept(",") and self._peek() != closing:
            options.append(self._compare("==", left, self._signed()))
        self._expect(closing)
        found = tree.AnyOf(tuple(options))
        return _Term(tree.Not(found) if negated else found, "truth", "a comparison")

    def _compare(self, op: str, left: _Term, right: _Term) -> Node:
        if op not in ("==", "!="):
            return tree.Binary(op, self._as("number", left), self._as("number", right))
        if left.kind == "choice":
            return tree.Binary(op, left.node, self._value(left, right))
        if right.kind == "choice":
            return tree.Binary(op, right.node, self._value(right, left))
        if left.kind == "word":
            # What a misspelt fact is compared with cannot be judged.
            return self._as("choice", left)
        return tree.Binary(op, left.node, self._as(left.kind, right))

    def _value(self, fact: _Term, term: _Term) -> Node:
        values = self.names.variables[fact.text].values
        word = str(term.node.value) if term.kind == "word" and isinstance(term.node, Constant) else term.text
        if word in values:
            return Constant(word)
        if term.kind != "choice":
            message = f"{quote(word)} is not a value of {quote(fact.text)}.{suggest(word, values)}"
            self._note(Fault(Code.UNKNOWN_NAME, message))
        return term.node

    def _sum(self) -> _Term:
        term = self._signed()
        while op := self._accept("+", "-"):
            self.sums += 1
            if self.sums > MAX_SUMS:
                raise Fault(Code.TOO_LARGE, f"A condition may add and subtract {MAX_SUMS} times at most.")
            node = tree.Binary(op, self._as("number", term), self._as("number", self._signed()))
            term = _Term(node, "number", "a sum")
        return term

    def _signed(self) -> _Term:
        sign = self._accept("+", "-")
        if not sign:
            return self._atom()
        term = self._nested(self._signed)
        node = self._as("number", term)
        if sign == "-" and isinstance(node, Constant) and isinstance(node.value, int):
            node = Constant(-node.value)
        elif sign == "-":
            node = tree.Binary("-", Constant(0), node)
        return _Term(node, "number", sign + term.text)

    def _atom(self) -> _Term:
        if self._accept("("):
            term = self._nested(self._either)
            self._expect(")")
            return term
        if truth := self._accept("true", "false"):
            return _Term(Constant(truth == "true"), "truth", self.taken[-1])
        self._part_hyphens()
        token = self._peek()
        if _NUMBER.fullmatch(_narrow(token)):
            return self._number()
        if len(token) > 1 and token[0] in "'\"":
            return _Term(Constant(self._take()[1:-1]), "word", token)
        if not ID.fullmatch(token) or token.lower() in KEYWORDS:
            self._unexpected("a name or a number")
        self._take()
        if self._accept("("):
            return self._call(token)
        variable = self.names.variables.get(token)
        if variable is None:
            return _Term(Constant(token), "word", token)
        if variable.values:
            return _Term(tree.Read(variable), "choice", token)
        return _Term(tree.Read(variable), "truth" if isinstance(variable.start, bool) else "number", token)

    def _part_hyphens(self) -> None:
        """`a-b` is an id or a subtraction, by what the world declares. If it could be both, it is neither."""
        token, variables = self._peek(), self.names.variables
        parts = token.split("-")
        if len(parts) == 1 or not all(part in variables or part.isdigit() for part in parts):
            return
        if token not in variables:
            self.ahead[-1:] = re.split("(-)", token)[::-1]
        elif all(part.isdigit() or type(variables[part].start) is int for part in parts):
            raise Fault(Code.BAD_CONDITION, f"{quote(token)} is both an id and a subtraction. Rename it.")

    def _number(self) -> _Term:
        coinage, written = self.names.coinage, self._take()
        if not self._is_unit(self._peek()):
            if "." in written:
                raise Fault(Code.BAD_CONDITION, f"{quote(written)} is not a whole number.")
            return _Term(Constant(int(_narrow(written))), "number", written)
        amount = coinage.worth(_narrow(written), self._take())
        while _NUMBER.fullmatch(_narrow(self._peek())) and self._is_unit(self._peek(1)):
            amount += coinage.worth(_narrow(self._take()), self._take())
        return _Term(Constant(amount), "number", "an amount")

    def _is_unit(self, token: str) -> bool:
        return token[:1].isalpha() and token.lower() not in KEYWORDS and token not in ("in", "is")

    def _argument(self, check: Callable[[str], str], usage: str) -> str:
        token = self._peek()
        name = token[1:-1] if len(token) > 1 and token[0] in "'\"" else token
        if not ID.fullmatch(name):
            self._unexpected(f"an id, as in {usage},")
        self._take()
        try:
            check(name)
        except Fault as fault:
            self._note(fault)
        return name

    def _call(self, function: str) -> _Term:
        names, usage = self.names, _USAGE.get(function)
        if usage is None:
            raise Fault(
                Code.BAD_CONDITION, f"There is no function {quote(function)}.{suggest(function, _USAGE)}"
            )
        first = {"at": names.person, "knows": _the_player}.get(function, names.holder)
        who = self._argument(first, usage)
        if function == "purse":
            self._expect(")", f"`)`, as in {usage},")
            return _Term(tree.Count(who, COINS), "number", f"purse({who})")
        self._expect(",", f"a comma, as in {usage},")
        what = self._argument({"at": names.place, "knows": names.secret}.get(function, names.item), usage)
        node: Node = tree.Count(who, what)
        if function == "has":
            count = self._as("number", self._nested(self._sum)) if self._accept(",") else Constant(1)
            node = tree.Binary(">=", node, count)
        elif function == "at":
            node = tree.Binary("==", tree.Whereabouts(who), Constant(what))
        elif function == "knows":
            node = tree.Knows(what)
        self._expect(")", f"`)`, as in {usage},")
        return _Term(node, "number" if function == "count" else "truth", f"{function}({who}, {what})")


def _the_player(name: str) -> str:
    if name != PLAYER:
        raise Fault(Code.BAD_CONDITION, "Only the player learns secrets. Write knows(player, secret).")
    return name
