# A small town talks. Whoever was there knows at once, and the market hears soon after.
news:
  beacon:
    when: beacon_lit
    reaches: {bryn: 0, aldric: 0, mira: 2}
    pleases: [bryn, aldric]
    text:
      en: The newcomer lit the beacon on the jetty, and the boats came home.
      fr: La personne qui vient d'arriver a allumé le fanal de la jetée, et les barques sont rentrées.
      ru: Это гость города зажёг маяк на причале, и лодки вернулись домой.
      ja: よそから来た旅人が桟橋のかがり火をともし、船が無事に戻った。
  supper:
    when: bryn_fed
    reaches: {bryn: 0, mira: 3, aldric: 5}
    pleases: {bryn: 2, aldric: 1}
    text:
      en: The newcomer gave Bryn a whole eel pie, and Bryn has told everyone twice.
      fr: La personne qui vient d'arriver a offert toute une tourte à l'anguille à Bryn, qui l'a raconté deux fois à tout le monde.
      ru: Гость города отдал Брину целый пирог с угрём, и Брин уже дважды всем об этом рассказал.
      ja: 旅人がブリンにウナギのパイを丸ごとやった。ブリンは町じゅうに二度ずつ話して回った。
  ledger:
    when: not stranger
    reaches: {mira: 0, bryn: 4}
    pleases: {mira: 2, bryn: -1}
    text:
      en: The newcomer brought back Mira's ledger, with every debt in it still legible.
      fr: La personne qui vient d'arriver a rapporté le registre de Mira, où chaque dette se lit encore.
      ru: Гость города вернул Мире тетрадь, и все долги в ней по-прежнему читаются.
      ja: 旅人がミラの帳簿を取り戻した。つけの記録は一つ残らず読める。
  solved:
    when: mystery_solved
    pleases: {aldric: 1, mira: 1, bryn: 3}
    text:
      en: The newcomer went down into the vault and led out the ghost. It was a goat.
      fr: La personne qui vient d'arriver est descendue dans la chambre forte et en a sorti le fantôme. C'était une chèvre.
      ru: Гость города спустился в хранилище и вывел оттуда призрака. Это была коза.
      ja: 旅人が金庫室に降りて幽霊を連れ出した。正体はヤギだった。
