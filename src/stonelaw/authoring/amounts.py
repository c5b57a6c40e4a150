"""Amounts of money as authors write them: `12`, `1 silver 2 copper`, `0.29 gold`. Never through a float."""

import re
from decimal import Decimal
from fractions import Fraction

from stonelaw.authoring.codes import Code, Fault
from stonelaw.authoring.problems import quote, suggest
from stonelaw.core.ledger import MAX_HOLDING
from stonelaw.core.money import Currency
from stonelaw.core.syntax import plain

NUMBER = r"[0-9]{1,18}(?:_[0-9]{3}){0,5}(?:\.[0-9]{1,18})?"
_BETWEEN_PARTS = re.compile(r"(?:,? and|,| \+)$")


class Coinage:
    def __init__(self, currency: Currency) -> None:
        self.coins = currency.coins
        meanings: dict[str, set[int]] = {}
        for coin in self.coins:
            for name in (f"{coin.id}s", *coin.every_name()):
                meanings.setdefault(plain(name), set()).add(coin.value)
        # An id always means its own coin. A name that two coins share means neither.
        self.values = {name: min(values) for name, values in meanings.items() if len(values) == 1}
        self.values |= {plain(coin.id): coin.value for coin in self.coins}

    def is_coin(self, word: str) -> bool:
        return plain(word) in self.values

    def worth(self, number: str, coin: str | None) -> int:
        if coin is not None and not self.is_coin(coin):
            hint = suggest(coin, (each.id for each in self.coins))
            raise Fault(Code.BAD_MONEY, f"There is no coin {quote(coin)} under `currency`.{hint}")
        amount = Fraction(Decimal(number)) * (1 if coin is None else self.values[plain(coin)])
        if amount.denominator != 1:
            written = f"{number} {coin}" if coin else number
            raise Fault(Code.BAD_MONEY, f"{quote(written)} holds a fraction of the smallest coin.")
        return _bounded(int(amount))

    def amount(self, text: str) -> int:
        before, *parts = re.split(f"({NUMBER})", plain(text))
        coins = [_BETWEEN_PARTS.sub("", word.rstrip()).strip() for word in parts[1::2]]
        if before == "-":
            raise Fault(Code.BAD_MONEY, "Money is never negative. `pay` and `charge` say which way it goes.")
        if before not in ("", "+") or not parts or (len(coins) > 1 and not all(coins)):
            example = f"`12` or `3 {self.coins[-1].id}`, with a point for decimals and no thousands mark"
            raise Fault(Code.BAD_MONEY, f"{quote(text)} is not an amount of money. Write {example}.")
        return _bounded(sum(self.worth(n, coin or None) for n, coin in zip(parts[::2], coins, strict=True)))


def _bounded(amount: int) -> int:
    if amount > MAX_HOLDING:
        raise Fault(Code.BAD_MONEY, f"An amount may be {MAX_HOLDING:,} of the smallest coin at most.")
    return amount
