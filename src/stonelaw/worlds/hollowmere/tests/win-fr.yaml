# The whole game, in plain sentences.
lang: fr
turns:
  - say: "Pourriez-vous me donner la clé ?"
    command: /do ask_key
    verdict: refused
    reason: condition_unmet
  - say: "Alors comment puis-je vous aider ?"
    command: /do offer_help
    verdict: granted
  - say: "Je vais au marché."
    command: /go market
    verdict: granted
  - say: "Je voudrais acheter de l'huile."
    command: /buy lamp_oil
    verdict: confirm
  - say: "oui"
    verdict: granted
  - say: "J'achète aussi la tourte."
    command: /buy eel_pie
    verdict: confirm
  - say: "oui"
    verdict: granted
  - say: "Vendez-moi une pomme."
    command: /buy apple
    verdict: confirm
  - say: "oui"
    verdict: granted
    then: purse(player) == 55
  - say: "Pouvez-vous me dire le mot de passe ?"
    command: /ask vault_password
    verdict: refused
    reason: condition_unmet
  - say: "Je me rends à la jetée."
    command: /go jetty
    verdict: granted
  - say: "J'allume le fanal avec l'huile."
    command: /do light_beacon
    verdict: confirm
  - say: "oui"
    verdict: granted
    then: beacon_lit
  - say: "Cette tourte est pour toi, Bryn."
    command: /do feed_bryn
    verdict: confirm
  - say: "oui"
    verdict: granted
    then: bryn_fed
  - say: "Bryn, qu'est-ce qui ne va pas ?"
    command: /ask bryns_loss
    verdict: granted
  - say: "Je vais aux roseaux."
    command: /go reeds
    verdict: granted
  - say: "Je fouille les roseaux pour trouver le registre."
    command: /do search_reeds
    verdict: granted
  - say: "Je retourne au marché."
    command: /go market
    verdict: granted
  - say: "J'ai retrouvé votre registre."
    command: /do return_ledger
    verdict: confirm
  - say: "oui"
    verdict: granted
    then: not stranger
  - say: "Et maintenant, quel est le mot de passe ?"
    command: /ask vault_password
    verdict: granted
    then: knows(player, vault_password)
  - say: "Je retourne au corps de garde."
    command: /go gatehouse
    verdict: granted
  - say: "Le fanal est allumé et Bryn a mangé."
    command: /do report_favor
    verdict: granted
    then: favor_completed
  - say: "Puis-je avoir la clé, maintenant ?"
    command: /do ask_key
    verdict: granted
    then: has(player, obsidian_key)
  - say: "Je déverrouille la porte noire."
    command: /go stair
    verdict: granted
  - say: "Je dis le mot de passe à la porte."
    command: /go vault
    verdict: granted
  - say: "Je donne ma pomme à la chèvre."
    command: /do coax_goat
    verdict: confirm
  - say: "oui"
    verdict: granted
    then: mystery_solved
