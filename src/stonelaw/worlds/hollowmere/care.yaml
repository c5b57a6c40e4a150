# Players are told that a model speaks, and one who seems to be in real distress is given a help line.
care:
  avoid:
    politics:
      name: {en: real-world politics, fr: la politique du monde réel, ru: политика реального мира, ja: 現実の政治}
      aliases:
        en: [politics, election, president, prime minister, parliament, democrats, republicans]
        fr: [politique, élection, président, premier ministre, parlement]
        ru: [политика, выборы президента, президент, премьер-министр, парламент]
        ja: [政治, 選挙, 大統領, 総理大臣, 国会]
      say:
        en: That is a long way from Hollowmere, and we have a bell to worry about.
        fr: Tout cela est bien loin de Hollowmere, et nous avons déjà une cloche sur les bras.
        ru: Это далеко от Холлоумира, а нам и колокола хватает.
        ja: ホロウミアからは遠い話だ。こっちは鐘のことで手一杯でね。
