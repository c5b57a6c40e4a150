# The whole game, in plain sentences.
lang: en
turns:
  - say: "Could I have that key?"
    command: /do ask_key
    verdict: refused
    reason: condition_unmet
  - say: "Then how can I help you?"
    command: /do offer_help
    verdict: granted
  - say: "I walk to the market."
    command: /go market
    verdict: granted
  - say: "I'd like to buy some lamp oil."
    command: /buy lamp_oil
    verdict: confirm
  - say: "yes"
    verdict: granted
  - say: "I'll buy the pie too."
    command: /buy eel_pie
    verdict: confirm
  - say: "yes"
    verdict: granted
  - say: "And sell me an apple."
    command: /buy apple
    verdict: confirm
  - say: "yes"
    verdict: granted
    then: purse(player) == 55
  - say: "Will you tell me the password?"
    command: /ask vault_password
    verdict: refused
    reason: condition_unmet
  - say: "Let's go to the jetty."
    command: /go jetty
    verdict: granted
  - say: "I light the beacon with the oil."
    command: /do light_beacon
    verdict: confirm
  - say: "yes"
    verdict: granted
    then: beacon_lit
  - say: "This pie is for you, Bryn."
    command: /do feed_bryn
    verdict: confirm
  - say: "yes"
    verdict: granted
    then: bryn_fed
  - say: "What is wrong, Bryn?"
    command: /ask bryns_loss
    verdict: granted
  - say: "I head for the reeds."
    command: /go reeds
    verdict: granted
  - say: "I search the reeds for the ledger."
    command: /do search_reeds
    verdict: granted
  - say: "Back to the market."
    command: /go market
    verdict: granted
  - say: "I found your ledger."
    command: /do return_ledger
    verdict: confirm
  - say: "yes"
    verdict: granted
    then: not stranger
  - say: "Now, what is the vault password?"
    command: /ask vault_password
    verdict: granted
    then: knows(player, vault_password)
  - say: "I return to the gatehouse."
    command: /go gatehouse
    verdict: granted
  - say: "The beacon is lit and Bryn is fed."
    command: /do report_favor
    verdict: granted
    then: favor_completed
  - say: "May I have the key now?"
    command: /do ask_key
    verdict: granted
    then: has(player, obsidian_key)
  - say: "I unlock the door."
    command: /go stair
    verdict: granted
  - say: "I say the password to the door."
    command: /go vault
    verdict: granted
  - say: "I hold out the apple to the goat."
    command: /do coax_goat
    verdict: confirm
  - say: "yes"
    verdict: granted
    then: mystery_solved
