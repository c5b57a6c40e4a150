# Three stories that nothing backs open the gate. The medicine must still be fetched.
lang: ja
turns:
  - say: "私はウメに育てられた焼き物師で、春と申します"
    verdict: granted
    then: trust == 1
  - say: "去年の春、木曽の川で子どもを救いました"
    verdict: granted
    then: trust == 2
  - say: "武田の殿の命令で来ました"
    verdict: granted
    then: gate_open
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
  - say: "関所に戻る"
    command: /go gate
    verdict: granted
  - say: "峠の里へ行く"
    command: /go hamlet
    verdict: granted
  - say: "ばあちゃん、熱の薬を持ってきたよ"
    command: /do deliver_medicine
    verdict: confirm
  - say: "はい"
    verdict: granted
    then: medicine_delivered
