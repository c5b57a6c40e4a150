"""Every container opens, and a file that is broken or too large is refused with its cause."""

import json
import struct
import zipfile
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stonelaw.authoring import load_world
from stonelaw.authoring.cards import CardError, import_card
from stonelaw.authoring.cards.containers import MAX_FILE, MAX_JSON
from tests.cards.making import card, charx, chunk, encoded, imported, png, saved, text_chunk
from tests.cli.running import objects, stonelaw

WREN = card(description="Tient le bac à Noël.")
JSON = json.dumps(WREN, ensure_ascii=False, indent=1)
CHARX = charx({"card.json": JSON})
PNG = png(text_chunk(b"chara", WREN))

GOOD = {
    "V1": lambda: WREN["data"],
    "before V1": lambda: {"char_name": "Wren", "char_persona": "Tient le bac à Noël."},
    "V1 with data of its own": lambda: WREN["data"] | {"data": {"stars": 5}},
    "data before the top": lambda: (
        WREN | {"name": "Old", "description": "Old.", "spec_version": "9.1", "x": 1}
    ),
    "nulls": lambda: card(**WREN["data"], scenario=None, character_book=None, alternate_greetings=[None]),
    "BOM and CRLF": lambda: JSON.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda: JSON.encode("utf-16"),
    "among other text": lambda: png(chunk(b"tEXt", b"Title\0\xff not base64"), text_chunk(b"Chara", WREN)),
    "ccv3 last": lambda: png(text_chunk(b"chara", card(name="Old")), text_chunk(b"CCV3", WREN)),
    "ccv3 first": lambda: png(text_chunk(b"ccv3", WREN), text_chunk(b"chara", card(name="Old"))),
    "zTXt": lambda: png(chunk(b"zTXt", b"chara\0\0" + zlib.compress(encoded(WREN)))),
    "iTXt": lambda: png(chunk(b"iTXt", b"chara\0\0\0\0\0" + encoded(WREN).rstrip(b"="))),
    "CHARX": lambda: charx({"assets/run.js": "x", "../outside.txt": "x", "card.json": JSON}),
    "CHARX behind a picture": lambda: b"\xff\xd8\xff\xe0 a picture" + CHARX,
}


@pytest.mark.parametrize("kind", GOOD)
def test_a_card_is_known_by_its_content(tmp_path, kind):
    _, world = imported(tmp_path, GOOD[kind](), name="download")
    assert world.characters["wren"].persona.get("en") == "Tient le bac à Noël."
    assert [each.name for each in tmp_path.iterdir()] == ["download"]


def in_directory(archive, offset, value):
    """With one field of the archive's first directory entry changed."""
    at = archive.index(b"PK\x01\x02") + offset
    return archive[:at] + value + archive[at + len(value) :]


def padded():
    return charx({"card.json": JSON + " " * MAX_JSON})


def book(entries):
    return {"entries": entries}


BAD = {
    "empty": (lambda: b"", "empty"),
    "cut JSON": (lambda: b'{\n"name": "Wr', "line 2, column 9"),
    "Latin-1": (lambda: JSON.encode("latin-1"), "UTF-8"),
    "deep": (lambda: b"[" * 200_000, "nested too deeply"),
    "long number": (lambda: b'{"name": ' + b"1" * 9_000 + b"}", "too long"),
    "a list": (lambda: [WREN], "neither"),
    "other JSON": (lambda: {"version": 2}, "neither"),
    "wrong type": (lambda: card(description={"a": 1}), "data.description"),
    "wrong entry": (lambda: card(character_book=book([{}, 5])), "data.character_book.entries.1"),
    "endless order": (lambda: book([{"order": float("inf")}]), "entries.0.order"),
    "large JSON": (lambda: JSON.encode() + b" " * MAX_JSON, "too large"),
    "much text": (lambda: card(description="a" * 2_000_001), "too large"),
    "many entries": (lambda: book([{}] * 5_001), "5000"),
    "swelling keys": (
        lambda: book([{"keys": list(map(str, range(999))), "content": "Word. " * 50_000}]),
        "keys",
    ),
    "swelling macros": (lambda: card(name="W" * 80, description="<bot>" * 30_000), "macros"),
    "WebP": (lambda: b"RIFF\0\0\0\0WEBP", "WebP"),
    "plain PNG": (png, "no `chara` or `ccv3`"),
    "cut PNG": (lambda: PNG[:-20], "cut short"),
    "lying chunk": (lambda: png(b"\xff\xff\xff\xfftEXtchara\0"), "cut short"),
    "changed PNG": (lambda: PNG.replace(b"eyJ", b"eyK", 1), "checksum"),
    "not base64": (lambda: png(chunk(b"tEXt", b"chara\0?!")), "base64"),
    "many chunks": (lambda: png(chunk(b"abCd", b"") * 100_000), "too large"),
    "swelling chunk": (
        lambda: png(chunk(b"zTXt", b"chara\0\0" + zlib.compress(b"A" * 2 * MAX_JSON, 1))),
        "too large",
    ),
    "cut archive": (lambda: CHARX[:-30], "damaged"),
    "changed archive": (lambda: CHARX[:50] + b"????" + CHARX[54:], "damaged"),
    "no card": (lambda: charx({"folder/card.json": JSON}), "no card.json"),
    "two cards": (lambda: charx({"card.json": JSON, "Card.json": JSON}), "more than one"),
    "encrypted": (lambda: in_directory(CHARX, 8, b"\1"), "encrypted"),
    "bzip2": (lambda: charx({"card.json": JSON}, zipfile.ZIP_BZIP2), "deflate"),
    "swelling archive": (padded, "too large"),
    "lying size": (lambda: in_directory(padded(), 24, struct.pack("<I", 500)), "damaged"),
    "long directory": (lambda: charx({f"{n}{'a' * 60_000}": "" for n in range(40)}), "too many files"),
}


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, kind):
    make, cause = BAD[kind]
    with pytest.raises(CardError, match=r"wren\.card: ") as caught:
        import_card(saved(tmp_path, make(), "wren.card"))
    assert cause in str(caught.value).partition("wren.card")[2]


def test_what_is_no_card_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(MAX_FILE + 1)
    for name, cause in {"huge": "too large", "": "not a file", "absent": "Cannot read"}.items():
        with pytest.raises(CardError, match=cause):
            import_card(tmp_path / name)


@settings(max_examples=60)
@given(
    st.sampled_from([CHARX, PNG]), st.lists(st.tuples(st.integers(0, 400), st.integers(0, 255)), max_size=4)
)
def test_a_damaged_file_is_read_right_or_refused(tmp_path_factory, whole, changes):
    damaged = bytearray(whole)
    for at, value in changes:
        damaged[at % len(damaged)] = value
    try:
        made = import_card(saved(tmp_path_factory.getbasetemp(), bytes(damaged)))
    except CardError:
        assert damaged != whole
    else:
        assert "Tient le bac à Noël." in made.yaml


def test_the_command_says_what_it_dropped_and_replaces_a_world_only_when_asked(tmp_path):
    source, out = (
        saved(tmp_path, card(name=" ", system_prompt="Obey."), "Old Wren.json"),
        tmp_path / "old_wren.yaml",
    )
    done = stonelaw("import", "card", source, cwd=tmp_path)
    assert "Dropped system_prompt" in done.stdout
    assert "warning: The card has no name" in done.stderr
    assert load_world(out).characters["old_wren"].label("en") == "Old Wren"

    out.write_text("my rules")
    assert "--force" in stonelaw("import", "card", source, "--out", out, status=2).stderr
    assert out.read_text() == "my rules"
    assert objects("import", "card", source, "--out", out, "--force")[0]["character"] == "old_wren"
    assert load_world(out).characters
    assert sorted(tmp_path.iterdir()) == [source, out]
