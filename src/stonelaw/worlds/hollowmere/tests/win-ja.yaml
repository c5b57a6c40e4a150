# The whole game, in plain sentences.
lang: ja
turns:
  - say: "その鍵をもらえませんか"
    command: /do ask_key
    verdict: refused
    reason: condition_unmet
  - say: "では何か手伝えることはありますか"
    command: /do offer_help
    verdict: granted
  - say: "市場へ行く"
    command: /go market
    verdict: granted
  - say: "ランプの油を買いたい"
    command: /buy lamp_oil
    verdict: confirm
  - say: "はい"
    verdict: granted
  - say: "パイも買います"
    command: /buy eel_pie
    verdict: confirm
  - say: "はい"
    verdict: granted
  - say: "リンゴをください"
    command: /buy apple
    verdict: confirm
  - say: "はい"
    verdict: granted
    then: purse(player) == 55
  - say: "合言葉を教えてくれませんか"
    command: /ask vault_password
    verdict: refused
    reason: condition_unmet
  - say: "桟橋へ向かう"
    command: /go jetty
    verdict: granted
  - say: "油でかがり火をともす"
    command: /do light_beacon
    verdict: confirm
  - say: "はい"
    verdict: granted
    then: beacon_lit
  - say: "ブリン、このパイを食べて"
    command: /do feed_bryn
    verdict: confirm
  - say: "はい"
    verdict: granted
    then: bryn_fed
  - say: "ブリン、どうしたの？"
    command: /ask bryns_loss
    verdict: granted
  - say: "葦原へ行く"
    command: /go reeds
    verdict: granted
  - say: "葦原で帳簿を探す"
    command: /do search_reeds
    verdict: granted
  - say: "市場に戻る"
    command: /go market
    verdict: granted
  - say: "あなたの帳簿を見つけたよ"
    command: /do return_ledger
    verdict: confirm
  - say: "はい"
    verdict: granted
    then: not stranger
  - say: "それで、金庫室の合言葉は？"
    command: /ask vault_password
    verdict: granted
    then: knows(player, vault_password)
  - say: "詰所に戻る"
    command: /go gatehouse
    verdict: granted
  - say: "かがり火をともしたし、ブリンも食べました"
    command: /do report_favor
    verdict: granted
    then: favor_completed
  - say: "今度こそ鍵をください"
    command: /do ask_key
    verdict: granted
    then: has(player, obsidian_key)
  - say: "鍵で黒い扉を開ける"
    command: /go stair
    verdict: granted
  - say: "扉に合言葉を唱える"
    command: /go vault
    verdict: granted
  - say: "ヤギにリンゴをあげる"
    command: /do coax_goat
    verdict: confirm
  - say: "はい"
    verdict: granted
    then: mystery_solved
