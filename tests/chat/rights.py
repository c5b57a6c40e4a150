"""Commands that play the host or the judge."""

NOT_A_PLAYERS = (
    "/event bounty",
    "/fact night true",
    "/grant salvage pearl 1",
    "/claim deeds 3",
    "/as x /look",
)
