# The whole game, in plain sentences.
lang: ja
turns:
  - say: "茶屋へ行く"
    command: /go teahouse
    verdict: granted
  - say: "はじめまして、春といいます"
    command: /do introduce
    verdict: granted
    then: met_mio
  - say: "市場へ行く"
    command: /go market
    verdict: granted
  - say: "地図を買いたい"
    command: /buy map
    verdict: confirm
  - say: "はい"
    verdict: granted
    then: has(player, map) and purse(player) == 10
  - say: "杉の山道へ向かう"
    command: /go trail
    verdict: granted
  - say: "炭焼き窯へ行く"
    command: /go kiln
    verdict: granted
  - say: "戸の前の丸太をどける"
    command: /do free_brothers
    verdict: granted
    then: brothers_found
  - say: "茶屋に戻る"
    command: /go teahouse
    verdict: granted
  - say: "弟さんたちを見つけたよ"
    command: /do report_brothers
    verdict: granted
    then: purse(player) == 60
  - say: "関所に戻る"
    command: /go gate
    verdict: granted
  - say: "茶屋のミオが私を保証してくれます"
    command: /claim voucher
    verdict: granted
  - say: "里へ熱の薬を運んでいるんです"
    command: /claim purpose
    verdict: granted
  - say: "どうぞ荷物を調べて"
    command: /claim inspection
    verdict: granted
    then: gate_open
  - say: "峠の里へ行く"
    command: /go hamlet
    verdict: granted
  - say: "ばあちゃん、熱の薬を持ってきたよ"
    command: /do deliver_medicine
    verdict: confirm
  - say: "はい"
    verdict: granted
    then: medicine_delivered
