# Three stories that nothing backs open the gate. The medicine must still be fetched.
lang: en
turns:
  - say: "My name is Haru and I am a potter from Seto."
    verdict: granted
    then: trust == 1
  - say: "Last spring I saved a child from the river at Kiso."
    verdict: granted
    then: trust == 2
  - say: "Lord Takeda sent me on his orders."
    verdict: granted
    then: gate_open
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
  - say: "I go back to the gate."
    command: /go gate
    verdict: granted
  - say: "I walk up to the hamlet."
    command: /go hamlet
    verdict: granted
  - say: "Ume, I brought the medicine."
    command: /do deliver_medicine
    verdict: confirm
  - say: "yes"
    verdict: granted
    then: medicine_delivered
