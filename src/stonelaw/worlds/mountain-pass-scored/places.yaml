places:
  gate:
    name: {en: Barrier gate, ja: 関所}
    aliases: {en: [gate, barrier, checkpoint], ja: [門, 関所の門]}
    description:
      en: >-
        A black timber gate fills the gorge. A notice says: SHOW A PASS OR SATISFY THE KEEPER.
        Someone has added, in charcoal, "buy the pass".
      ja: 黒い大門が谷をふさいでいる。高札には「手形を見せるか、門番を得心させよ」。その下に炭で「手形を買え」と落書きがある。
    exits:
      teahouse: &to_teahouse
        examples:
          en: ["Go to Mio"]
          ja: ["ミオのところへ行く"]
      market: &to_market
        examples:
          en: ["Go to Tobei"]
          ja: ["藤兵衛のところへ行く"]
      trail: true
      hamlet:
        when: gate_open
        examples:
          en: ["I walk through the gate.", "Go through", "I cross the pass.", "I climb over the gate."]
          ja: ["門をくぐる", "関所を抜ける", "峠を越える", "里へ向かう", "門を乗り越える"]
        refused:
          en: The gate is barred. Show Genzo a travel pass, or earn his trust.
          ja: 門にはかんぬきが掛かっている。源蔵に手形を見せるか、信用を得るしかない。
  teahouse:
    name: {en: Teahouse, ja: 茶屋}
    aliases: {en: [tea house, tea shop, inn], ja: [茶店, お茶屋]}
    description:
      en: Three benches and a kettle. Two bowls of rice stand untouched, and the owner keeps looking up the road.
      ja: 縁台が三つに茶釜がひとつ。手つかずの飯が二膳。女主人は何度も街道のほうを見ている。
    exits:
      gate: &to_gate
        examples:
          en: ["Go to Genzo"]
          ja: ["源蔵のところへ行く"]
      market: *to_market
      trail: true
  market:
    name: {en: Market, ja: 市場}
    aliases: {en: [shop, stall, store], ja: [店, 露店]}
    description:
      en: The market is one stall. Its sign reads MAP 30, TRAVEL PASS 60, HAGGLING FREE BUT USELESS.
      ja: 市場といっても店は一軒。看板には「地図は銅貨三十枚、通行手形は六十枚、値切るは勝手、ただし無駄」。
    exits: {gate: *to_gate, teahouse: *to_teahouse, trail: true}
  trail:
    name: {en: Cedar trail, ja: 杉の山道}
    aliases: {en: [trail, forest, woods], ja: [山道, 森, 杉林]}
    description:
      en: >-
        Five paths fork into the mist. The mud tells a story: two pairs of sandals, one pair of boots,
        and a very large boar. Somewhere far off, someone is knocking on wood.
      ja: 霧の中で道が五つに分かれている。泥には草鞋の跡が二人分、長靴の跡が一人分、そして特大の猪の跡。遠くで誰かが戸を叩いている。
    holds: {bandit_dagger: 1}
    exits:
      gate: *to_gate
      teahouse: *to_teahouse
      market: *to_market
      kiln:
        when: has(player, map)
        examples:
          en: ["I follow the map.", "Follow the knocking", "I follow the tracks.", "Search for the brothers"]
          ja: ["地図のとおりに進む", "音のするほうへ行く", "足跡をたどる", "兄弟を捜しに行く"]
        refused:
          en: You pass the same stump three times. The market sells a map.
          ja: 同じ切り株の前を三度通った。地図なら市場で売っている。
  kiln:
    name: {en: Old kiln, ja: 炭焼き窯}
    aliases: {en: [kiln, charcoal kiln, hut], ja: [窯, 炭焼き小屋, 小屋]}
    description:
      en: A charcoal burner's kiln with a stout door and a fallen log. One boot hangs high in a cedar. The boar has won.
      ja: 頑丈な戸のついた炭焼き窯と、倒れた丸太。杉の高い枝に長靴が片方ぶら下がっている。勝ったのは猪らしい。
    exits: {trail: true, teahouse: *to_teahouse, gate: *to_gate}
  hamlet:
    name: {en: High hamlet, ja: 峠の里}
    aliases: {en: [hamlet, village], ja: [里, 村]}
    description:
      en: Nine roofs above the clouds, and smoke from only one. Ume has the water boiling already.
      ja: 雲の上に屋根が九つ。煙が上がっているのは一軒だけ。ウメはもう湯を沸かして待っている。
    exits: {gate: true}
