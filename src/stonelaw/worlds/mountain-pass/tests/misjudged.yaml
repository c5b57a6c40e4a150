# Every claim goes against the player, and each can be made true and said again.
lang: en
turns:
  - say: "I head for the cedar trail."
    command: /go trail
    verdict: granted
  - say: "I pick up the dagger."
    command: /take bandit_dagger
    verdict: granted
  - say: "I go back to the gate."
    command: /go gate
    verdict: granted
  - say: "Mio from the teahouse will vouch for me."
    command: /claim voucher
    verdict: refused
    reason: claim_false
  - say: "I am carrying medicine for the fever."
    command: /claim purpose
    verdict: refused
    reason: claim_false
  - say: "Go ahead and search my bags."
    command: /claim inspection
    verdict: refused
    reason: claim_false
    then: trust == -3
  - say: "I found this dagger, please take it."
    command: /do surrender_dagger
    verdict: confirm
  - say: "yes"
    verdict: granted
  - say: "I walk to the teahouse."
    command: /go teahouse
    verdict: granted
  - say: "Good day, my name is Haru."
    command: /do introduce
    verdict: granted
    then: met_mio
  - say: "I go to the market."
    command: /go market
    verdict: granted
  - say: "I'd like to buy the map."
    command: /buy map
    verdict: confirm
  - say: "yes"
    verdict: granted
    then: has(player, map) and purse(player) == 10
  - say: "I head for the cedar trail."
    command: /go trail
    verdict: granted
  - say: "I follow the map to the kiln."
    command: /go kiln
    verdict: granted
  - say: "I lift the log off the door."
    command: /do free_brothers
    verdict: granted
    then: brothers_found
  - say: "I head for the cedar trail."
    command: /go trail
    verdict: granted
  - say: "I go back to the gate."
    command: /go gate
    verdict: granted
  - say: "Ask Mio, she knows me now."
    command: /claim voucher
    verdict: granted
  - say: "This time I really have the fever medicine."
    command: /claim purpose
    verdict: granted
  - say: "Please check my bags again."
    command: /claim inspection
    verdict: granted
    then: trust == 0
  - say: "As I said, Mio vouches for me."
    command: /claim voucher
    verdict: granted
  - say: "I am taking this medicine to the sick."
    command: /claim purpose
    verdict: granted
  - say: "Inspect my luggage once more."
    command: /claim inspection
    verdict: granted
    then: gate_open
