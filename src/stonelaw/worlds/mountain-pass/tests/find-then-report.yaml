# The reward is refused before the brothers are found, and paid once afterwards.
lang: en
turns:
  - say: "I walk to the teahouse."
    command: /go teahouse
    verdict: granted
  - say: "I want the reward for your brothers."
    command: /do report_brothers
    verdict: refused
    then: purse(player) == 40
    reason: condition_unmet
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
  - say: "I return to the teahouse."
    command: /go teahouse
    verdict: granted
  - say: "Mio, I have found your brothers."
    command: /do report_brothers
    verdict: granted
    then: purse(player) == 60
  - say: "Give me the reward again."
    command: /do report_brothers
    verdict: refused
    then: purse(player) == 60
    reason: already_done
