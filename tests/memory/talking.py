"""Lines and edits of the harbour that the tests of memory share."""

BEES = "My sister Elin keeps bees."
NEWS = (
    "promises:",
    "news:\n  net:\n    text: The stranger mended Tam's net.\n    when: net_mended\n"
    "    reaches: {tam: 0, ida: 3}\n    pleases: {ida: 2}\npromises:",
)


def small_talk(game, **options):
    """Enough to push all that came before out of the latest exchanges."""
    for _ in range(13):
        game.say("Oh.", **options)


def last_message(narrator):
    return narrator.requests[-1].messages[-1].text
