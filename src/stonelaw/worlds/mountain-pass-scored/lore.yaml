lore:
  entities:
    barrier:
      name: {en: the gate, ja: 関所}
      aliases: {en: [gate, barrier], ja: [門]}
      text:
        en: The gate is the only way over the mountain. It opens for a travel pass, or for someone whom Genzo trusts.
        ja: 山を越える道は関所だけである。通れるのは、手形を持つ者か源蔵が信用した者に限られる。
    fever:
      name: {en: the fever, ja: 熱病}
      aliases: {en: [fever, medicine, sick], ja: [熱, 薬, 病人]}
      text:
        en: Fever came to the high hamlet ten days ago. Ume sent down for medicine.
        ja: 十日前、峠の里に熱病が出た。ウメはふもとに薬を頼んだ。
    porters:
      name: {en: Mio's brothers, ja: ミオの弟たち}
      aliases: {en: [brothers, Ren, Sota, porters], ja: [弟, 兄弟, 蓮, 草太]}
      text:
        en: Ren and Sota are porters. Three days ago they took the cedar trail without a map.
        ja: 蓮と草太は荷運びである。三日前、地図を持たずに杉の山道へ入った。
    centipede:
      name: {en: the Red Centipede, ja: 赤ムカデ}
      aliases: {en: [bandit, centipede, dagger], ja: [山賊, 短刀]}
      text:
        en: The Red Centipede is a bandit who paints his mark on all that he owns.
        ja: 赤ムカデは山賊で、持ち物すべてに自分の印を描く。
    boar:
      name: {en: the boar, ja: 猪}
      aliases: {en: [boar], ja: [イノシシ]}
      when: brothers_found
      known_by: [brothers, mio]
      text:
        en: A huge boar lives by the old kiln, and dislikes boots.
        ja: 炭焼き窯のそばには大猪が住んでいて、長靴を嫌う。
  relations:
    - between: [porters, fever]
      text:
        en: The brothers were hired to carry the only box of medicine.
        ja: 兄弟は、一箱しかない薬を運ぶために雇われた。
    - between: [centipede, barrier]
      when: trust >= 2 or gate_open
      known_by: [gatekeeper]
      text:
        en: Last spring the bandit talked his way past Genzo with a sad story. Genzo has checked everything since.
        ja: 去年の春、山賊は泣ける作り話で源蔵をだまして関所を抜けた。それ以来、源蔵は何でも裏を取る。
    - between: [boar, centipede]
      text:
        en: The boar chased the bandit off the mountain, and he dropped his dagger as he ran.
        ja: 猪は山賊を山から追い出した。山賊は逃げる途中で短刀を落とした。
