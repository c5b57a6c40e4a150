lore:
  entities:
    town:
      name: {en: Hollowmere, fr: Hollowmere, ru: Холлоумир, ja: ホロウミア}
      aliases: {en: [town, lake], fr: [ville, lac], ru: [город, озеро], ja: [町, 湖]}
      text:
        en: Hollowmere is a small lake town that lives on eels.
        fr: Hollowmere est une petite ville au bord d'un lac, qui vit de l'anguille.
        ru: Холлоумир — городок на озере, живущий ловлей угрей.
        ja: ホロウミアはウナギ漁で暮らす湖畔の小さな町である。
    town_vault:
      name: {en: the vault, fr: la chambre forte, ru: хранилище, ja: 金庫室}
      aliases: {en: [vault, door], fr: [chambre forte, porte], ru: [дверь], ja: [金庫, 扉]}
      text:
        en: The vault lies under the gatehouse, behind two doors. One takes a key and the other a password.
        fr: La chambre forte est sous le corps de garde, derrière deux portes. L'une veut une clé, l'autre un mot de passe.
        ru: Хранилище лежит под караульней, за двумя дверями. Одной нужен ключ, другой пароль.
        ja: 金庫室は詰所の地下、二枚の扉の奥にある。一枚は鍵で、もう一枚は合言葉で開く。
    alarm_bell:
      name: {en: the bell, fr: la cloche, ru: колокол, ja: 鐘}
      aliases: {en: [bell, ghost], fr: [cloche, fantôme], ru: [призрак, звон], ja: [幽霊]}
      text:
        en: The alarm bell began to ring by night nine days ago. The town blames a ghost.
        fr: La cloche d'alarme s'est mise à sonner la nuit il y a neuf jours. La ville accuse un fantôme.
        ru: Девять дней назад тревожный колокол начал звонить по ночам. В городе винят призрака.
        ja: 九日前から、夜になると警鐘が鳴るようになった。町の人は幽霊のしわざだと言う。
    captain:
      name: {en: the captain, fr: le capitaine, ru: капитан, ja: 隊長}
      aliases: {en: [captain], fr: [capitaine], ru: [командир], ja: [上官]}
      known_by: [aldric, bryn]
      text:
        en: The captain of the watch has left town. He gives orders only in person, and has sent nobody.
        fr: Le capitaine du guet a quitté la ville. Il ne donne ses ordres qu'en personne et n'a envoyé personne.
        ru: Капитан стражи уехал из города. Приказы он отдаёт только лично и никого не присылал.
        ja: 衛兵隊長は町を出ている。命令は必ず本人が下し、使いをよこしたことはない。
    drain:
      name: {en: the drain, fr: "l'égout", ru: водосток, ja: 排水路}
      aliases: {en: [drain, hoofprints], fr: [égout, empreintes], ru: [следы], ja: [ひづめ]}
      when: ledger_found
      text:
        en: An old drain comes out among the reeds. It caved in nine days ago.
        fr: Un vieil égout débouche dans les roseaux. Il s'est effondré il y a neuf jours.
        ru: Старый водосток выходит в камыши. Девять дней назад он обвалился.
        ja: 古い排水路が葦原に通じている。九日前に崩れた。
    goat:
      name: {en: the goat, fr: la chèvre, ru: коза, ja: ヤギ}
      aliases: {en: [goat], fr: [chèvre], ru: [козочка], ja: [山羊]}
      when: knows(player, bryns_loss) or mystery_solved
      known_by: [bryn]
      text:
        en: Bryn's white goat eats rope and paper, and loves apples above all.
        fr: La chèvre blanche de Bryn mange la corde et le papier, et aime les pommes plus que tout.
        ru: Белая коза Брина ест верёвки и бумагу, а больше всего любит яблоки.
        ja: ブリンの白いヤギは綱も紙も食べるが、何よりリンゴが好きである。
  relations:
    - between: [alarm_bell, town_vault]
      text:
        en: The bell's rope hangs inside the vault, where nobody can be.
        fr: La corde de la cloche pend dans la chambre forte, où il ne peut y avoir personne.
        ru: Верёвка колокола висит внутри хранилища, где никого быть не может.
        ja: 鐘の綱は、誰もいないはずの金庫室の中に下がっている。
    - between: [captain, town_vault]
      text:
        en: The captain sealed the vault with the watch's wages still inside.
        fr: Le capitaine a scellé la chambre forte avec la solde du guet dedans.
        ru: Капитан запер хранилище вместе с жалованьем стражи.
        ja: 隊長は、衛兵の給金を入れたまま金庫室を封鎖した。
    - between: [drain, town_vault]
      when: not stranger
      known_by: [mira]
      text:
        en: The drain runs under the vault. It is too narrow for a person.
        fr: L'égout passe sous la chambre forte. Il est trop étroit pour un être humain.
        ru: Водосток проходит под хранилищем. Человеку в него не пролезть.
        ja: 排水路は金庫室の下を通っている。人が通るには狭すぎる。
    - between: [goat, alarm_bell]
      when: mystery_solved
      text:
        en: The goat crawled in by the drain, and rang the bell by chewing its rope.
        fr: La chèvre est entrée par l'égout et sonnait la cloche en mâchant la corde.
        ru: Коза пролезла через водосток и звонила в колокол, жуя верёвку.
        ja: ヤギは排水路から入り込み、綱をかじって鐘を鳴らしていた。
