# The whole game, in plain sentences.
lang: en
turns:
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
  - say: "I return to the teahouse."
    command: /go teahouse
    verdict: granted
  - say: "Mio, I have found your brothers."
    command: /do report_brothers
    verdict: granted
    then: purse(player) == 60
  - say: "I go back to the gate."
    command: /go gate
    verdict: granted
  - say: "Mio from the teahouse will vouch for me."
    command: /claim voucher
    verdict: granted
  - say: "I am carrying medicine for the fever."
    command: /claim purpose
    verdict: granted
  - say: "Go ahead and search my bags."
    command: /claim inspection
    verdict: granted
    then: gate_open
  - say: "I walk up to the hamlet."
    command: /go hamlet
    verdict: granted
  - say: "Ume, I brought the medicine."
    command: /do deliver_medicine
    verdict: confirm
  - say: "yes"
    verdict: granted
    then: medicine_delivered
