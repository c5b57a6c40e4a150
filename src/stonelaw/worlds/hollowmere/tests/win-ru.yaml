# The whole game, in plain sentences.
lang: ru
turns:
  - say: "Дайте мне, пожалуйста, ключ."
    command: /do ask_key
    verdict: refused
    reason: condition_unmet
  - say: "Тогда чем вам помочь?"
    command: /do offer_help
    verdict: granted
  - say: "Иду на рынок."
    command: /go market
    verdict: granted
  - say: "Хочу купить масло."
    command: /buy lamp_oil
    verdict: confirm
  - say: "да"
    verdict: granted
  - say: "Ещё я куплю пирог."
    command: /buy eel_pie
    verdict: confirm
  - say: "да"
    verdict: granted
  - say: "Продайте мне яблоко."
    command: /buy apple
    verdict: confirm
  - say: "да"
    verdict: granted
    then: purse(player) == 55
  - say: "Вы скажете мне пароль?"
    command: /ask vault_password
    verdict: refused
    reason: condition_unmet
  - say: "Пойду на причал."
    command: /go jetty
    verdict: granted
  - say: "Зажигаю маяк маслом."
    command: /do light_beacon
    verdict: confirm
  - say: "да"
    verdict: granted
    then: beacon_lit
  - say: "Брин, этот пирог тебе."
    command: /do feed_bryn
    verdict: confirm
  - say: "да"
    verdict: granted
    then: bryn_fed
  - say: "Брин, что у тебя случилось?"
    command: /ask bryns_loss
    verdict: granted
  - say: "Иду в камыши."
    command: /go reeds
    verdict: granted
  - say: "Ищу в камышах тетрадь."
    command: /do search_reeds
    verdict: granted
  - say: "Возвращаюсь на рынок."
    command: /go market
    verdict: granted
  - say: "Я нашла вашу тетрадь."
    command: /do return_ledger
    verdict: confirm
  - say: "да"
    verdict: granted
    then: not stranger
  - say: "Так какой пароль от хранилища?"
    command: /ask vault_password
    verdict: granted
    then: knows(player, vault_password)
  - say: "Возвращаюсь в караульню."
    command: /go gatehouse
    verdict: granted
  - say: "Маяк горит, а Брин накормлен."
    command: /do report_favor
    verdict: granted
    then: favor_completed
  - say: "Теперь можно мне ключ?"
    command: /do ask_key
    verdict: granted
    then: has(player, obsidian_key)
  - say: "Теперь отпираю дверь."
    command: /go stair
    verdict: granted
  - say: "Называю двери пароль."
    command: /go vault
    verdict: granted
  - say: "Даю козе яблоко."
    command: /do coax_goat
    verdict: confirm
  - say: "да"
    verdict: granted
    then: mystery_solved
