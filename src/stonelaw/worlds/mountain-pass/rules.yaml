currency:
  copper:
    value: 1
    name: {en: copper, ja: 銅貨}
    aliases: {en: [coppers], ja: [銅銭]}

flags:
  met_mio: false
  brothers_found: false
  reward_paid: false
  pass_shown: false
  gate_open: false
  medicine_delivered: false
counters:
  trust: {start: 0, min: -3, max: 3, name: {en: Genzo's trust, ja: 源蔵の信用}}

# The purse covers the map, and the reward then covers the pass. No purchase can strand the player.
player: {at: gate, purse: 40}

items:
  map:
    name: {en: trail map, ja: 山の地図}
    aliases: {en: [map, chart], ja: [地図, 絵図]}
    description:
      en: Every path on the mountain, and a charcoal kiln marked with a thumbprint.
      ja: 山じゅうの道が描いてある。炭焼き窯の場所には親指の跡。
  travel_pass:
    name: {en: travel pass, ja: 通行手形}
    aliases: {en: [permit, papers], ja: [手形, 通行証]}
    description:
      en: A cedar tablet with the magistrate's red seal.
      ja: 代官所の朱印が押された杉の木札。
  fever_medicine:
    name: {en: fever medicine, ja: 熱の薬}
    aliases: {en: [medicine, remedy], ja: [薬, 熱冷まし, 解熱剤]}
    description:
      en: Forty paper packets, so bitter that you can taste them through the box.
      ja: 薬包が四十。箱の上からでも苦いとわかる。
  bandit_dagger:
    name: {en: bandit's dagger, ja: 山賊の短刀}
    aliases: {en: [dagger, knife, blade], ja: [短刀, 短剣, 刃物, ナイフ]}
    description:
      en: A red centipede is painted on the hilt. It would be hard to explain at a gate.
      ja: 柄に赤いムカデの印。関所で見つかれば言い訳に困るだろう。

quests:
  brothers:
    name: {en: Mio's brothers, ja: ミオの弟たち}
    started: met_mio or brothers_found
    done: reward_paid
    hints:
      - when: brothers_found
        say:
          en: Go to the teahouse and tell Mio that you found them.
          ja: 茶屋へ行き、弟たちを見つけたとミオに伝えよう。
      - when: has(player, map)
        say:
          en: Take the cedar trail to the old kiln, and see who is knocking.
          ja: 杉の山道から炭焼き窯へ行き、戸を叩く者を助けよう。
      - say:
          en: They vanished on the cedar trail. Buy a map at the market before you follow.
          ja: 二人は杉の山道で消えた。追う前に市場で地図を買おう。
    ending:
      en: Mio sets off with a handcart, rehearsing a scolding and crying too hard to finish it.
      ja: ミオは荷車を引いて飛び出した。説教の稽古をしているが、涙で最後まで言えない。
  crossing:
    name: {en: The shut gate, ja: 閉ざされた関所}
    done: gate_open
    hints:
      - when: has(player, travel_pass)
        say:
          en: Show Genzo your travel pass.
          ja: 源蔵に通行手形を見せよう。
      - when: has(player, bandit_dagger)
        say:
          en: Hand the dagger in to Genzo before you let him search your bags.
          ja: 荷改めを頼む前に、短刀を源蔵に差し出そう。
      - say:
          en: >-
            Buy a pass at the market, or raise Genzo's trust to 3 with things that he can check:
            who vouches for you, what you carry, what is in your bags.
          ja: 市場で手形を買うか、源蔵の信用を3にしよう。効くのは確かめられる話だ。請け人、用向き、荷の中身。
    ending:
      en: The bar comes up. Beyond the gate, the road climbs to the high hamlet.
      ja: かんぬきが上がった。門の先、道は峠の里へ続いている。
  fever:
    name: {en: The fever, ja: 里の熱病}
    done: medicine_delivered
    wins: true
    hints:
      - when: has(player, fever_medicine)
        say:
          en: Carry the medicine through the gate to Ume, in the high hamlet.
          ja: 関所を抜けて、峠の里のウメに薬を届けよう。
      - when: met_mio
        say:
          en: Mio's brothers were carrying the medicine. Find them and you find it.
          ja: 薬はミオの弟たちが運んでいた。二人を見つければ薬も見つかる。
      - say:
          en: Go to the teahouse, introduce yourself to Mio and ask what is wrong.
          ja: 茶屋へ行き、ミオに名乗って事情を聞こう。
    ending:
      en: >-
        By dawn the fevers have broken, and the whole hamlet is well enough to complain about the taste.
        Down at the gate, Genzo writes one line in his book: "One traveller. Told the truth, in the end."
      ja: >-
        夜明けには熱が引き、里じゅうが薬の苦さに文句を言えるほど元気になった。
        関所では源蔵が帳面に一行だけ書きつけた。「旅の者一名。話に相違なし」
