items:
  obsidian_key:
    name: {en: obsidian key, fr: "clé d'obsidienne", ru: обсидиановый ключ, ja: 黒曜石の鍵}
    aliases: {en: [key, black key], fr: [clé, clef], ru: [ключ], ja: [鍵, カギ]}
    description:
      en: Black glass, cold as the lake. Do not drop it.
      fr: Du verre noir, froid comme le lac. À ne pas laisser tomber.
      ru: Чёрное стекло, холодное, как озеро. Лучше не ронять.
      ja: 湖のように冷たい黒いガラス。落とさないこと。
  lamp_oil:
    name: {en: lamp oil, fr: huile de lampe, ru: ламповое масло, ja: ランプの油}
    aliases: {en: [oil], fr: [huile], ru: [масло], ja: [油, オイル]}
    description:
      en: Enough for one beacon. Pressed from eels, like most things here.
      fr: De quoi remplir un fanal. À base d'anguille, comme tout ici.
      ru: Хватит на один маяк. Из угря, как и всё в этом городе.
      ja: かがり火一基分。この町のたいていの物と同じく、原料はウナギ。
  eel_pie:
    name: {en: eel pie, fr: "tourte à l'anguille", ru: пирог с угрём, ja: ウナギのパイ}
    aliases: {en: [pie, food], fr: [tourte, tarte], ru: [пирог, еда], ja: [パイ, 食べ物]}
    description:
      en: Still warm. Something looks out through the crust.
      fr: Encore tiède. Quelque chose vous regarde à travers la croûte.
      ru: Ещё тёплый. Из-под корочки кто-то смотрит.
      ja: まだ温かい。皮のすき間から何かがこちらを見ている。
  apple:
    name: {en: apple, fr: pomme, ru: яблоко, ja: リンゴ}
    aliases: {en: [fruit], fr: [fruit], ru: [яблочко], ja: [りんご, 林檎]}
    description:
      en: Red, crisp and wholly free of eel.
      fr: Rouge, croquante et garantie sans anguille.
      ru: Красное, хрустящее и совершенно без угря.
      ja: 赤くて歯ごたえがよく、ウナギは入っていない。
  ghost_charm:
    name: {en: ghost charm, fr: amulette, ru: оберег, ja: 幽霊よけのお守り}
    aliases: {en: [charm, amulet], fr: [talisman, porte-bonheur], ru: [амулет, талисман], ja: [お守り, 護符]}
    description:
      en: A cork on a string. No ghost has ever been seen near it.
      fr: Un bouchon au bout d'une ficelle. Aucun fantôme ne s'en est jamais approché.
      ru: Пробка на верёвочке. Призраков рядом с ней ещё не видели.
      ja: ひもを通したコルク栓。これの近くで幽霊を見た者はいない。
  ledger:
    name: {en: chewed ledger, fr: registre mâchouillé, ru: жёваная тетрадь, ja: かじられた帳簿}
    aliases: {en: [ledger, book, account book], fr: [registre, livre de comptes], ru: [тетрадь, книга, гроссбух], ja: [帳簿, 帳面]}
    description:
      en: Mira's accounts. Something has eaten most of October.
      fr: Les comptes de Mira. Quelque chose a mangé presque tout octobre.
      ru: Счета Миры. Кто-то съел почти весь октябрь.
      ja: ミラの帳簿。十月の分はほとんど何かに食べられている。
  pearl:
    name: {en: lake pearl, fr: perle du lac, ru: жемчужина, ja: 湖の真珠}
    aliases: {en: [pearl], fr: [perle], ru: [жемчуг], ja: [真珠]}
    description:
      en: Small and lopsided. Mira would buy it.
      fr: Petite et biscornue. Mira l'achèterait.
      ru: Маленькая и кривая. Мира такую купит.
      ja: 小さくていびつ。ミラなら買い取ってくれる。
