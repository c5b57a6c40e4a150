# A real pass opens the gate with no trust at all.
lang: en
turns:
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
  - say: "I go to the market."
    command: /go market
    verdict: granted
  - say: "I want to buy a travel pass."
    command: /buy travel_pass
    verdict: confirm
  - say: "yes"
    verdict: granted
  - say: "I go back to the gate."
    command: /go gate
    verdict: granted
  - say: "Look, I have a travel pass."
    command: /do show_pass
    verdict: granted
    then: gate_open and trust == 0
  - say: "I walk up to the hamlet."
    command: /go hamlet
    verdict: granted
