import ast
from pathlib import Path

import stonelaw.core

# The standard library only, and of that nothing that reaches a clock, a file, a network or unseeded chance.
PURE = {
    "collections",
    "dataclasses",
    "enum",
    "functools",
    "hashlib",
    "itertools",
    "operator",
    "re",
    "typing",
    "unicodedata",
}


def test_the_core_imports_nothing_impure():
    imported = set()
    for file in Path(stonelaw.core.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    assert {name.partition(".")[0] for name in imported if not name.startswith("stonelaw.core")} <= PURE
