stonelaw: 1
title: The Tollgate
flags: {wheel_mended: false}
items:
  nail: {name: iron nail}
  token: {name: toll token}
  pie: {name: pie}
places:
  gate: {exits: {shed: true}}
  shed: {holds: {nail: 1}, exits: {gate: true}}
player: {at: gate, purse: 10}
characters:
  odo:
    name: Odo
    at: gate
    purse: 5
    holds: {token: 1, pie: 3}
    sells: {pie: 4}
    actions:
      mend_wheel:
        examples: [Here is a nail for your wheel.]
        when: has(player, nail)
        then: [take: nail, set: wheel_mended]
      ask_token:
        examples: [Give me the token.]
        when: wheel_mended
        then: [give: token]
    secrets:
      word:
        text: The watchword is marsh marigold.
        tells: [marsh marigold]
        when: wheel_mended
        examples: ["What is the watchword?"]
promises:
  token_is_earned: {never: "has(player, token) and not wheel_mended"}
  no_dead_end: {always_reachable: "has(player, token)"}
