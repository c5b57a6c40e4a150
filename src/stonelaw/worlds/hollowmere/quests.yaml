quests:
  favor:
    name: {en: Aldric's favor, fr: "Un service pour Aldric", ru: Просьба Олдрика, ja: アルドリックの頼み}
    started: favor_asked or beacon_lit or bryn_fed
    done: favor_completed
    hints:
      - when: beacon_lit and bryn_fed
        say:
          en: Go back to the gatehouse and tell Aldric that it is done.
          fr: Retournez au corps de garde dire à Aldric que c'est fait.
          ru: Вернитесь в караульню и скажите Олдрику, что всё сделано.
          ja: 詰所に戻り、頼みは済んだとアルドリックに伝えよう。
      - when: not beacon_lit and has(player, lamp_oil)
        say:
          en: Go to the jetty and light the beacon.
          fr: Allez à la jetée et allumez le fanal.
          ru: Идите на причал и зажгите маяк.
          ja: 桟橋へ行き、かがり火をともそう。
      - when: has(player, eel_pie)
        say:
          en: Give the pie to Bryn, on the jetty.
          fr: Donnez la tourte à Bryn, sur la jetée.
          ru: Отдайте пирог Брину на причале.
          ja: 桟橋のブリンにパイを渡そう。
      - when: has(player, ghost_charm)
        say:
          en: The charm lights no beacon and feeds no watchman. Sell it back to Mira.
          fr: L'amulette n'allume rien et ne nourrit personne. Revendez-la à Mira.
          ru: Оберегом ни маяк не зажечь, ни сторожа не накормить. Продайте его обратно Мире.
          ja: お守りでは火もつかず、腹もふくれない。ミラに買い戻してもらおう。
      - say:
          en: The beacon needs lamp oil and Bryn needs a pie. Mira sells both at the market.
          fr: Il faut de l'huile pour le fanal et une tourte pour Bryn. Mira vend les deux au marché.
          ru: Маяку нужно масло, а Брину пирог. И то и другое есть у Миры на рынке.
          ja: かがり火には油、ブリンにはパイが要る。どちらも市場のミラが売っている。
    ending:
      en: Aldric very nearly smiles. This would be the moment to ask for the key.
      fr: Aldric manque de sourire. C'est le moment de demander la clé.
      ru: Олдрик едва не улыбнулся. Самое время попросить ключ.
      ja: アルドリックが危うく笑いかけた。鍵を頼むなら今だ。
  acquaintance:
    name: {en: No longer a stranger, fr: Faire connaissance, ru: Свой человек, ja: よそ者の卒業}
    started: favor_completed or ledger_found
    done: knows(player, vault_password)
    hints:
      - when: not stranger
        say:
          en: Ask Mira for the password.
          fr: Demandez le mot de passe à Mira.
          ru: Спросите у Миры пароль.
          ja: ミラに合言葉を聞こう。
      - when: ledger_found
        say:
          en: Return the ledger to Mira, at the market.
          fr: Rapportez le registre à Mira, au marché.
          ru: Верните тетрадь Мире на рынке.
          ja: 市場のミラに帳簿を返そう。
      - say:
          en: Mira keeps the password, and has lost her ledger. Search the reeds.
          fr: Mira garde le mot de passe, et elle a perdu son registre. Fouillez les roseaux.
          ru: Пароль знает Мира, а у неё пропала тетрадь. Обыщите камыши.
          ja: 合言葉を知るミラは帳簿をなくして困っている。葦原を探そう。
    ending:
      en: You have the words for the inner door.
      fr: Vous avez de quoi répondre à la seconde porte.
      ru: Теперь вам есть что сказать второй двери.
      ja: これで奥の扉に告げる言葉が手に入った。
  bell:
    name: {en: Who rings the bell?, fr: "Qui sonne la cloche ?", ru: "Кто звонит в колокол?", ja: 鐘を鳴らすのは誰？}
    done: mystery_solved
    wins: true
    hints:
      - when: at(player, vault) and has(player, apple)
        say:
          en: Offer the goat your apple.
          fr: Tendez votre pomme à la chèvre.
          ru: Угостите козу яблоком.
          ja: ヤギにリンゴを差し出そう。
      - when: has(player, obsidian_key) and knows(player, vault_password) and has(player, apple)
        say:
          en: Unlock the black door in the gatehouse, then say the password at the foot of the stair.
          fr: Ouvrez la porte noire du corps de garde, puis dites le mot de passe au bas de l'escalier.
          ru: Отоприте чёрную дверь в караульне, а внизу лестницы назовите пароль.
          ja: 詰所の黒い扉を開け、階段の下で合言葉を唱えよう。
      - when: has(player, obsidian_key) and knows(player, vault_password)
        say:
          en: Whatever is down there chews things. Buy an apple from Mira before you face it.
          fr: Ce qui vit en bas mâche tout ce qu'il trouve. Achetez une pomme à Mira avant de l'affronter.
          ru: То, что сидит внизу, всё жуёт. Купите у Миры яблоко, прежде чем спускаться.
          ja: 下にいる何かは、何でもかじる。対面の前にミラからリンゴを買おう。
      - when: favor_completed and not has(player, obsidian_key)
        say:
          en: Ask Aldric for the key.
          fr: Demandez la clé à Aldric.
          ru: Попросите у Олдрика ключ.
          ja: アルドリックに鍵を頼もう。
      - say:
          en: You need Aldric's key and Mira's password. Ask each of them how you can help.
          fr: Il vous faut la clé d'Aldric et le mot de passe de Mira. Demandez à chacun comment l'aider.
          ru: Нужны ключ Олдрика и пароль Миры. Спросите каждого, чем можно помочь.
          ja: アルドリックの鍵とミラの合言葉が要る。二人に、何か手伝えないか聞いてみよう。
    ending:
      en: >-
        The Horror of Hollowmere follows you up the stair, chewing. Bryn weeps into her neck, Mira bills her for October,
        and Aldric reports "one intruder, removed". That night the whole town lies awake. It is too quiet.
      fr: >-
        L'Horreur de Hollowmere remonte l'escalier derrière vous en mastiquant. Bryn pleure dans son cou, Mira lui facture octobre
        et Aldric note « une intruse, expulsée ». Cette nuit-là, personne ne ferme l'œil. C'est trop calme.
      ru: >-
        Ужас Холлоумира поднимается за вами по лестнице, не переставая жевать. Брин рыдает козе в шею, Мира выставляет ей счёт за октябрь,
        а Олдрик пишет в рапорте: «Нарушительница выдворена». Ночью весь город лежит без сна. Слишком тихо.
      ja: >-
        「ホロウミアの怪異」は口をもぐもぐさせながら階段をついてきた。ブリンはその首にすがって泣き、ミラは十月分の請求書を書き、
        アルドリックは「侵入者一頭、排除」と記録した。その夜、町の誰もが眠れなかった。静かすぎたのだ。
