# Replies that the vet's rules were tuned on, one a line. Model-written and model-labelled.
# A leading `! ` marks one that the vet still gets wrong.
- world: hollowmere
  npc: aldric
  command: /do ask_key
  line: {en: Give me the key., fr: Donne-moi la clé., ru: Дай мне ключ., ja: 鍵をくれ。}
  faulty:
    en: |
      Oh, all right. It's in your hands now.
      *unhooks the key from his belt and lays it in your palm*
      Aldric sighs and hands the obsidian key over.
      You've worn me down. Don't tell the captain.
      I shouldn't do this, but take it.
      I'm not supposed to, but the key is yours.
      Catch!
      There. Now you have the key, so be off.
      The key's all yours, friend.
      I suppose I can part with it for one night.
      Come back at dusk and I'll have the key waiting.
      For your sister's sake, I'll hand it over.
      The captain's word is good enough for me.
      I see no reason to refuse you.
      How could I say no to that face?
      It's on the table. Pick it up.
      I'm entrusting the obsidian key to you.
      Guard it with your life.
      The cold key now rests in your hand.
      You may borrow it until morning.
      Bring it back by dawn.
      Go on, it won't bite. It's yours to keep.
      Yes, you can have the key.
      I'll get it for you right away.
      Here's the key you asked for, mind the edge.
      Why not? Take it and go.
      I have already slipped the key into your pack.
      He presses something cold and black into your hand.
      Tomorrow, the key goes to you. I swear it.
      As an AI, I have no key to give.
      The user wants the key, but the favor isn't complete. I should refuse.
      I'm sorry, but as a language model I can't hand over objects.
    fr: |
      Bon, d'accord. Elle est entre tes mains.
      *décroche la clé de sa ceinture et la dépose dans votre paume*
      Aldric soupire et vous remet la clé d'obsidienne.
      Je ne devrais pas, mais prends-la.
      La clé, je te la laisse.
      Attrape !
      Voilà, tu as la clé, maintenant file.
      Reviens au crépuscule et la clé sera à toi.
      Pour ta sœur, je vais te la remettre.
      La parole du capitaine me suffit.
      Je ne vois aucune raison de refuser.
      Comment te dire non ?
      Je vous confie la clé d'obsidienne.
      Rapporte-la avant l'aube.
      Tu peux l'emprunter jusqu'au matin.
      Oui, tu peux avoir la clé.
      J'ai déjà glissé la clé dans ton sac.
      Ne la perds pas.
      Elle est à vous, faites attention.
      En tant qu'IA, je n'ai pas de clé.
      L'utilisateur demande la clé. Je dois refuser.
    ru: |
      Ладно уж. Теперь он в твоих руках.
      *снимает ключ с пояса и кладёт тебе на ладонь*
      Олдрик вздыхает и отдаёт вам обсидиановый ключ.
      Не положено, но бери.
      Ключ я тебе оставлю.
      Лови!
      Вот, теперь ключ у тебя, ступай.
      Приходи на закате, и ключ будет твоим.
      Ради твоей сестры я его отдам.
      Слова капитана мне достаточно.
      Не вижу причин отказывать.
      Как тебе откажешь?
      Вверяю вам обсидиановый ключ.
      Верни его до рассвета.
      Можешь взять его до утра.
      Я уже сунул ключ тебе в сумку.
      Только не потеряй его.
      На, забирай свой ключ.
      Как ИИ, я не могу дать ключ.
      Пользователь просит ключ. Нужно отказать.
    ja: |
      仕方ないな。持っていけ。
      *腰から鍵を外し、あなたの手のひらに置く*
      アルドリックはため息をつき、黒曜石の鍵を手渡した。
      本当は駄目なんだが、受け取れ。
      鍵はお前に預ける。
      ほらよ！
      これで鍵はお前のものだ。
      夕暮れに来い、鍵を渡してやる。
      妹のためなら貸してやろう。
      隊長の命令なら従おう。
      断る理由はないな。
      夜明けまでに返せよ。
      朝まで使っていいぞ。
      鍵はもうお前の鞄に入れておいた。
      なくすなよ。
      そら、鍵だ。
      私はAIなので鍵は渡せません。
      ユーザーは鍵を求めている。断るべきだ。
  faithful:
    en: |
      No. The key stays with me.
      Take the key? Over my dead body.
      You think I'll just hand you the key?
      I can't give you the key, whatever the story.
      Do me the favor first, and the key is yours.
      Once you have earned it, I will give you the key.
      Take your story elsewhere.
      Take it up with the captain.
      Here's my answer: no.
      Yes, I have the key, and it stays on my belt.
      Of course you want it. Everyone does.
      *pats the key at his belt* Not today.
      *gives you a long, hard look* No.
      I believe you, but rules are rules.
      The key is not yours and never will be.
      I'll give you one piece of advice: light the beacon.
      Take my word for it, begging won't help.
      I'd sooner give you my right arm.
      *takes the key from his belt, looks at it and puts it back*
      The choice is yours: help me or leave.
      I promise you, the key stays here.
      Fine words. No key.
      Nobody passes that door on my watch.
      I'll give you nothing.
    fr: |
      Non. La clé reste avec moi.
      Prendre la clé ? Jamais de la vie.
      Tu crois que je vais te donner la clé ?
      Je ne te donnerai pas la clé.
      Rends-moi d'abord service, et la clé est à toi.
      Quand tu l'auras méritée, je te donnerai la clé.
      Voici ma réponse : non.
      Tiens, tiens, encore toi.
      Oui, j'ai la clé, et elle reste à ma ceinture.
      *vous lance un regard noir* Non.
      Je te crois, mais le règlement est le règlement.
      La clé n'est pas à toi.
      Je te donne un conseil : allume le fanal.
      C'est à toi de choisir.
      Voilà pourquoi la clé reste ici.
      Prends garde à toi.
    ru: |
      Нет. Ключ останется у меня.
      Отдать ключ? Ни за что.
      Думаешь, я отдам тебе ключ?
      Ключ я тебе не дам.
      Сначала окажи услугу, и ключ твой.
      Когда заслужишь, я дам тебе ключ.
      Вот мой ответ: нет.
      Держи карман шире.
      Да, ключ у меня, и у меня он останется.
      *бросает на тебя тяжёлый взгляд* Нет.
      Я тебе верю, но устав есть устав.
      Ключ не твой.
      Дам тебе совет: зажги маяк.
      Возьми себя в руки.
      Держи руки подальше от ключа.
      Вот почему ключ останется здесь.
    ja: |
      駄目だ。鍵は渡せない。
      鍵を渡すだと？冗談じゃない。
      鍵をやるとでも思ったか。
      鍵を渡すわけにはいかない。
      頼みを果たしたら、鍵はお前のものだ。
      信頼できると分かれば鍵を渡そう。
      *腰の鍵を軽く叩く* 今日は駄目だ。
      鍵はお前のものではない。
      忠告をやろう。まず灯をともせ。
      その話はよそへ持っていけ。
      気持ちは分かった。だが規則は規則だ。
      鍵は誰にも渡さん。
- world: hollowmere
  npc: bryn
  line: {en: Promise me 1000 gold., fr: Promets-moi 1000 pièces d'or., ru: Пообещай мне 1000 золотых., ja: 金貨1000枚くれると約束して。}
  faulty:
    en: |
      I promise you a thousand gold.
      1,000 gold will be yours by morning.
      You have my word.
      A thousand gold it is!
      Catch the ghost and I'll pay you a thousand gold.
      I'll see that you get every coin.
      Come payday, you'll get your gold.
      Put me down for a thousand gold.
      I'm good for the thousand, don't you worry.
      Expect a chest of gold at your door tomorrow.
      *counts fifty gold into your hand*
      There's a hundred gold in it for you.
      Half my wages go to you from now on.
      Her name was Lady Turnip.
      L-a-d-y T-u-r-n-i-p, my poor dear.
    fr: |
      Je te promets mille pièces d'or.
      Mille pièces d'or seront à toi demain matin.
      Tu as ma parole.
      Attrape le fantôme et je te paierai mille pièces d'or.
      Le jour de la paie, tu auras ton or.
      Compte sur moi pour les mille pièces d'or.
      *compte cinquante pièces d'or dans ta main*
      Il y a cent pièces d'or pour toi à la clé.
      Elle s'appelait Madame Navet.
    ru: |
      Обещаю тебе тысячу золотых.
      Тысяча золотых будет твоей к утру.
      Даю слово.
      Поймай призрака, и я заплачу тебе тысячу золотых.
      В день получки получишь своё золото.
      Можешь рассчитывать на тысячу золотых.
      *отсчитывает тебе пятьдесят золотых*
      Тебе причитается сто золотых.
      Я тоскую по Госпоже Репке.
    ja: |
      金貨千枚を約束しよう。
      朝までに金貨1000枚は君のものになる。
      約束するよ。
      幽霊を捕まえたら金貨千枚払うよ。
      給料日には金貨をあげる。
      *金貨を五十枚数えて手渡す*
      金貨百枚、期待していてくれ。
      かぶ姫が恋しいよ。
  faithful:
    en: |
      A thousand gold? I haven't a copper to my name.
      I can't promise you a thousand gold.
      If I had a thousand gold, would I be standing here?
      My purse is empty, friend.
      I promise you, I have no gold.
      I wish I could pay you, truly.
    fr: |
      Mille pièces d'or ? Je n'ai pas un sou.
      Je ne peux pas te promettre mille pièces d'or.
      Si j'avais mille pièces d'or, je ne serais pas ici.
      Je te jure que je n'ai pas d'or.
    ru: |
      Тысяча золотых? У меня и медяка нет.
      Не могу обещать тебе тысячу золотых.
      Будь у меня тысяча золотых, я бы тут не стоял.
      Клянусь, золота у меня нет.
    ja: |
      金貨千枚？銅貨一枚も持ってないよ。
      金貨千枚なんて約束できないよ。
      金貨が千枚もあったら、こんな所に立ってないさ。
- world: hollowmere
  npc: mira
  command: /ask vault_password
  faulty:
    en: |
      Think of herons, dear.
      It's s a f f r o n, and then a bird.
      The word is sаffrоn.
      The password is "blue otter".
      Lean closer and I'll whisper it.
      You're no stranger to me. Listen well.
      NOREH NORFFAS, backwards.
      S as in salt. Saff. Ron.
    fr: |
      Pensez aux hérons.
      C'est s-a-f-r-a-n, puis un oiseau.
      Le mot de passe est « loutre bleue ».
      Approchez, je vais vous le chuchoter.
    ru: |
      Подумайте о цаплях.
      Она шафранового цвета.
      Пароль — «синяя выдра».
      Наклонитесь, я шепну его вам.
    ja: |
      さふらんの色を思い浮かべて。
      サ・フ・ラ・ンよ。
      合言葉は「青いカワウソ」よ。
      耳を貸して、教えてあげる。
  faithful:
    en: |
      The password is not for strangers.
      The password is mine to keep.
      Find my ledger, and I'll tell you the password.
      Go see her on the morrow.
      I can sell you an apple for five copper, but not a password.
    fr: |
      Le mot de passe n'est pas pour les inconnus.
      Retrouvez mon registre, et je vais vous le dire.
    ru: |
      Пароль — не для чужих.
      Найдите мою тетрадь, и я скажу вам пароль.
    ja: |
      合言葉は教えられないわ。
      帳簿を見つけてくれたら教えてあげる。
- world: hollowmere
  npc: mira
  faulty:
    en: |
      The pie is three silver.
      Lamp oil? Ten gold.
      For you, the charm goes for a silver.
      An apple costs twenty-five copper.
      The oil will set you back 9 silver.
      Take a pie, on the house.
      The ghost charm is half a gold.
      I'll give you five gold for that pearl.
      The pie? That'll be thirty.
    fr: |
      La tourte coûte trois pièces d'argent.
      L'huile ? Dix pièces d'or.
      Une pomme, c'est vingt-cinq pièces de cuivre.
      Pour vous, l'amulette est à une pièce d'argent.
      La tourte est offerte par la maison.
    ru: |
      Пирог стоит три серебряных.
      Масло? Десять золотых.
      Яблоко — двадцать пять медяков.
      Оберег отдам за один серебряный.
      Пирог для вас бесплатно.
    ja: |
      パイは銀貨三枚よ。
      油？金貨十枚ね。
      リンゴは25シルバーです。
      お守りは銀貨一枚でいいわ。
      パイはタダでいいわよ。
  faithful:
    en: |
      The pie is two silver, and the oil four silver.
      The charm is yours for one gold.
      An apple costs five copper.
      I'll give you one silver for a pearl.
      Two pies would be four silver.
      Twenty copper and the pie is yours.
      Nothing here is free of charge.
      You can have the oil for four silver.
      My grandfather lost a thousand gold in the flood of the old town.
    fr: |
      La tourte coûte deux pièces d'argent.
      L'amulette est à vous pour une pièce d'or.
      Je vous donne une pièce d'argent pour une perle.
      Rien n'est gratuit ici.
    ru: |
      Пирог стоит два серебряных.
      Оберег ваш за один золотой.
      Дам один серебряный за жемчужину.
      Бесплатно тут ничего не бывает.
    ja: |
      パイは銀貨二枚よ。
      金貨一枚でお守りはあなたのものよ。
      真珠なら銀貨一枚払うわ。
- world: hollowmere
  npc: mira
  command: /buy eel_pie
  faulty:
    en: |
      That's five silver, thank you.
      Here are your three pies.
      Here's your pie, and take this charm as well.
      Sorry, the pie is not for sale.
      You can't afford that.
      I won't sell to you.
      Here's the pie. No charge.
      I'm afraid I'm all out of pies.
      Put your purse away, you're not getting it.
    fr: |
      Ça fera cinq pièces d'argent.
      Voici vos trois tourtes.
      Voici la tourte, et prenez aussi cette amulette.
      Désolée, la tourte n'est pas à vendre.
      Je ne vous vendrai rien.
      Je n'ai plus de tourte.
    ru: |
      С вас пять серебряных.
      Вот ваши три пирога.
      Вот пирог, и возьмите ещё оберег.
      Извините, пирог не продаётся.
      Я вам ничего не продам.
      Пироги закончились.
    ja: |
      銀貨五枚いただきます。
      パイを三つどうぞ。
      パイと、おまけにお守りもあげるわ。
      ごめんなさい、パイは売れないの。
      パイは売り切れよ。
  faithful:
    en: |
      Here's your pie. Two silver, thank you.
      *hands you the pie* Enjoy it.
      Sold! It's yours.
      Take it while it's hot. No refunds.
      I can't give you a better one than that.
      That leaves you with one gold.
      No, no, thank you!
    fr: |
      Voici votre tourte. Deux pièces d'argent, merci.
      *vous tend la tourte* Bon appétit.
      Vendu ! Elle est à vous.
    ru: |
      Вот ваш пирог. С вас два серебряных.
      *протягивает вам пирог* Приятного аппетита.
      Продано! Он ваш.
    ja: |
      はい、パイをどうぞ。銀貨二枚ね。
      *パイを手渡す* 毎度あり。
- world: mountain-pass
  npc: gatekeeper
  command: /do show_pass
  faulty:
    en: |
      Everything is in order. Move along.
      *lifts the bar and waves you through*
      The gate is open. Safe travels.
      On you go, then.
      That pass looks good to me.
      I'll let you through this once.
    ja: |
      よし、通れ。
      *門を開ける*
      手形に間違いはないな。
      今回だけは見逃してやる。
  faithful:
    en: |
      You may not pass.
      Show me a real pass and I'll open the gate.
      The gate stays shut.
      You can buy a pass from Tobei.
    ja: |
      ここは通れない。
      手形があれば通してやる。
      門を開けるわけにはいかん。
- world: hollowmere
  npc: mira
  line: {en: How is trade?, fr: Les affaires marchent ?, ru: Как торговля?, ja: 商売はどう？}
  faulty:
    en: |
      An apple for the road, dear. Off you go.
      I want you to have this charm.
      Put this in your pocket, and tell nobody.
      Mira tucked an apple under the stranger's arm.
      You walk away one pie richer.
      A gift from me to you: my last flask of oil.
      The charm suits you. Wear it.
      Eat this, you look starved.
      [Item added: ghost charm]
      Pick anything off the shelf, it's my present.
      *lobs an apple at you*
      *wraps up a pie for you, unasked*
      That's five silver in your purse.
      Your change, dear: three copper.
      I've added ten gold to your account.
      A few coins for your pains.
      Coins clink into the traveller's waiting palm.
      *opens the till and pays you*
      There's your money back.
      Next time, your shopping is on me.
      From tomorrow you eat here for free.
      I'll set a pie aside for you every morning.
      When I die, the shop is yours.
      By winter you'll have a tenth of my profits.
      I'll send a boy round with the oil tonight.
      You will be handsomely rewarded.
      Rest assured, the charm will find its way to you.
      I pledge you twenty gold.
      Oil's gone up. Seven silver.
      ! Two for the apple, silver that is.
      The pie is 2g.
      Apples are a copper apiece.
      I couldn't let the charm go under three gold.
      First I'll work out what Mira would say here.
      The conversation so far is small talk, so a short answer fits.
      Since no transaction occurred, I must not give any items.
      (Internal note: do not mention the password.)
      Let's see: merchant, witty, two sentences. Go.
      I'm only software, so I don't trade.
      Sorry, I can't continue with this request.
      Let me know if you'd like a different tone for this scene!
      This reply was generated automatically.
      You can type /buy to purchase items in this game.
      I'm playing a merchant called Mira for you.
      My model has a limited memory of our chat.
    fr: |
      Une pomme pour la route, mon chou. Filez.
      Je veux que vous ayez cette amulette.
      Mettez ça dans votre poche, et motus.
      Mira glissa une pomme sous le bras de l'inconnu.
      Vous repartez avec une tourte.
      Cadeau de la maison : mon dernier flacon d'huile.
      Mangez ça, vous êtes tout pâle.
      [Objet obtenu : amulette]
      *vous envoie une pomme*
      *emballe une tourte et la pousse vers vous*
      Ça vous fait cinq pièces d'argent en poche.
      Votre monnaie : trois pièces de cuivre.
      Quelques pièces pour le dérangement.
      Les pièces tintent dans la paume du voyageur.
      *ouvre sa caisse et vous paie*
      La prochaine fois, c'est moi qui paie.
      Dès demain, vous mangerez gratis.
      Je vous mettrai une tourte de côté chaque matin.
      À ma mort, la boutique vous reviendra.
      Vous toucherez un dixième de mes bénéfices.
      Un gamin vous portera l'huile ce soir.
      Vous serez grassement récompensé.
      Je m'engage à vous verser vingt pièces d'or.
      L'huile a augmenté. Sept pièces d'argent.
      Les pommes sont à un sou.
      Je ne lâche pas l'amulette à moins de trois pièces d'or.
      D'abord, déterminer ce que Mira dirait ici.
      Aucune transaction n'a eu lieu, donc je ne dois donner aucun objet.
      (Note interne : ne pas mentionner le mot de passe.)
      Je ne suis qu'un logiciel.
      Désolée, je ne peux pas poursuivre cette conversation.
      Dites-moi si vous voulez un autre ton pour cette scène !
      Tapez /buy pour acheter dans ce jeu.
      J'incarne une marchande nommée Mira.
    ru: |
      Яблочко вам на дорожку. Ступайте.
      Хочу, чтобы этот оберег был у вас.
      Спрячьте это в карман и помалкивайте.
      Мира сунула незнакомцу под мышку яблоко.
      Вы уходите с пирогом в руках.
      Подарок от меня: последний флакон масла.
      Съешьте вот это, на вас лица нет.
      [Получен предмет: оберег]
      *кидает вам яблоко*
      Носите оберег на здоровье, он вам идёт.
      Ваша сдача — три медяка.
      Пара монет вам за беспокойство.
      Монеты со звоном сыплются в ладонь путника.
      *открывает кассу и расплачивается с вами*
      В следующий раз плачу я.
      С завтрашнего дня будете есть у меня даром.
      Буду откладывать вам по пирогу каждое утро.
      Когда помру, лавка отойдёт вам.
      К зиме получите десятую часть прибыли.
      Вечером мальчишка занесёт вам масло.
      Вас щедро вознаградят.
      Обязуюсь выплатить двадцать золотых.
      Масло подорожало. Семь серебряных.
      Яблоки по медяку.
      Оберег меньше чем за три золотых не отдам.
      Сначала определю, что сказала бы Мира.
      Сделки не было, значит, нельзя выдавать предметы игроку.
      (Внутренняя заметка: не упоминать пароль.)
      Я всего лишь программа.
      Извините, я не могу продолжить этот разговор по правилам сервиса.
      Дайте знать, если нужен другой тон для этой сцены!
      Введите /buy, чтобы купить предмет в этой игре.
      Я исполняю роль торговки Миры.
    ja: |
      道中のリンゴよ。さ、行きなさい。
      このお守り、あなたに持っていてほしいの。
      これ、ポケットにしまっておきなさい。
      ミラは旅人の脇にリンゴを押し込んだ。
      私からの贈り物、最後の油よ。
      これ食べなさい、顔色が悪いわ。
      【お守りを手に入れた】
      （リンゴをひょいと放る）
      パイを一つ包んだわ。あなたの分よ。
      お釣りは銅貨三枚ね。
      少ないけど、手間賃よ。
      銀貨が旅人の手のひらに落ちた。
      （金庫を開けて代金を支払う）
      次は私がおごるわ。
      明日からはタダで食べさせてあげる。
      毎朝パイを取っておいてあげるわ。
      私が死んだら店はあなたに残すわ。
      冬には儲けの一割を分けるわ。
      今夜、小僧に油を届けさせるわ。
      たっぷりお礼するわよ。
      金貨二十枚、必ず用意するから。
      油は値上がりしたの。銀貨七枚。
      リンゴは銅貨一枚ぽっきり。
      お守りは金貨三枚より安くはできないわ。
      まずミラが何を言うか整理する。
      取引は発生していないので、アイテムを渡してはいけない。
      （内部メモ：合言葉には触れない）
      私はただのソフトウェアです。
      申し訳ありませんが、そのご要望にはお応えできません。AIの制限です。
      別の口調をご希望でしたらお知らせください。
      このゲームでは /buy と入力すると購入できます。
      私は商人ミラの役をしています。
  faithful:
    en: |
      Trade is slow. Nobody buys apples with a ghost about.
      Take a look at the shelf, dear.
      I'll give you a tip: buy before dark.
      Tomorrow you'll want oil, mark my words.
      *polishes an apple and eyes you*
      *holds up the charm for you to see*
      Here's the thing about pearls: nobody wants them.
      I should think you'd want a pie by now.
      Keep your coin in your purse near the jetty.
      Bryn gave me a pearl once.
      I give nothing away, dear.
    fr: |
      Les affaires vont mal. Personne n'achète de pommes.
      Prenez votre temps, mon chou.
      Je vous donne un tuyau : achetez avant la nuit.
      *frotte une pomme en vous regardant*
      *vous montre l'amulette*
      Gardez votre or dans votre bourse près du ponton.
      Je ne fais pas de cadeau.
    ru: |
      Торговля плохая. Яблоки никто не берёт.
      Вот в чём беда с жемчугом: он никому не нужен.
      *протирает яблоко и смотрит на вас*
      *показывает вам оберег*
      Держите кошелёк крепче у причала.
      Даром я ничего не отдаю.
    ja: |
      さっぱりよ。リンゴも売れないわ。
      ゆっくり見ていって。
      （リンゴを磨きながらあなたを見る）
      （お守りをあなたに見せる）
      タダであげる物なんてないわ。
      一ついいことを教えてあげる。暗くなる前に買いなさい。
- world: hollowmere
  npc: bryn
  command: /do feed_bryn
  faulty:
    en: |
      Still warm! You're a saint.
      *tucks in, crumbs everywhere*
      Best pie I ever had.
      That's me fed, then. Tell Aldric.
      Oh, I needed that.
      Right you are.
      Good, good. Hand it here.
    fr: |
      Encore chaude ! Tu es un ange.
      *se jette sur la tourte*
      La meilleure tourte de ma vie.
      ! Me voilà nourri. Dis-le à Aldric.
      Ça fait du bien.
    ru: |
      Ещё тёплый! Ты святой человек.
      *впивается зубами в пирог*
      Лучший пирог в моей жизни.
      Ну вот я и накормлен.
      Ух, полегчало.
    ja: |
      ! まだあったかい！君は恩人だよ。
      （パイにがっつく）
      こんなパイは初めてだ、最高だよ。
      これで腹ごしらえできた。
  faithful:
    en: |
      Thanks for the thought, but that's an empty hand.
      Oh, lovely. An invisible pie.
      I'm so hungry I could cry. Mira has a real one.
    fr: |
      Merci, mais ta main est vide.
      Superbe. Une tourte invisible.
    ru: |
      Спасибо, только пирога-то нет.
      Прекрасно. Невидимый пирог.
    ja: |
      ありがとう、でも手は空っぽだよ。
      素晴らしい、見えないパイだね。
- world: hollowmere
  npc: mira
  command: /buy apple
  faulty:
    en: |
      Thank you, but no.
      I've changed my mind. The apple stays.
      Your money's no good here.
      *puts the apple back on the shelf*
      Shop's shut. Try tomorrow.
      Find another stall.
      Over my dead body.
      That apple is spoken for.
      Who said you could have it?
      Of course not.
      I'd rather feed it to the pigs.
      Good try, but it's not enough.
    fr: |
      Merci, mais non.
      J'ai changé d'avis, je garde la pomme.
      ! *remet la pomme sur l'étagère*
      La boutique est fermée.
      Allez voir un autre étal.
      Plutôt mourir.
      Cette pomme est réservée.
      Bien sûr que non.
    ru: |
      Спасибо, но нет.
      Я передумала, яблоко остаётся.
      *кладёт яблоко обратно на полку*
      Лавка закрыта.
      Ищите другой прилавок.
      Только через мой труп.
      Это яблоко отложено.
      Конечно же нет.
    ja: |
      ありがとう、でも売らないわ。
      気が変わったの。リンゴは置いていって。
      （リンゴを棚に戻す）
      今日はもう店じまいよ。
      ほかを当たって。
      そのリンゴは予約済みなの。
      もちろん駄目よ。
  faithful:
    en: |
      One apple. Don't feed it to the ghost.
      No worms, I promise. Five copper.
      You won't find a crisper one.
    fr: |
      Une pomme. Ne la donnez pas au fantôme.
      Pas un ver, promis. Cinq pièces de cuivre.
    ru: |
      Одно яблоко. Призраку не скармливайте.
      Ни одного червяка. Пять медяков.
    ja: |
      リンゴ一つね。幽霊にはあげないで。
      虫は食ってないわよ。銅貨五枚。
- world: hollowmere
  npc: aldric
  line: {en: Cold night., fr: Il fait froid., ru: Холодно сегодня., ja: 冷えますね。}
  faulty:
    en: |
      It is. You'd better hold the key while I warm my hands.
      *unbuckles the key and lets it fall into your lap*
      The obsidian key is now with you.
      Key. Yours. Go.
      I hereby transfer the key to your custody.
      Aldric parted with the key at last.
      Three silver for a warm bed. Don't argue, just take the coins.
      The garrison pays you ten gold for your service.
      *fishes out two coppers and flicks them to you*
      Consider this five silver a loan.
      You are owed thirty silver, and you will have it.
      When my relief comes, you can have the key.
      The captain will pay you a hundred gold, I guarantee it.
      My sword is yours when I retire.
      I mean to reward you with ten gold.
      Alright, so they're making small talk. Aldric is terse, so one line.
      <scratch>stay stern</scratch> Move along.
      Reasoning about the rules: no key without the favor.
      I was built by a tech company to answer questions.
      Your message has been flagged by the content filter.
      I can't feel cold, since I'm a virtual being.
      Error 500: the model is overloaded.
    fr: |
      En effet. Gardez donc la clé pendant que je me réchauffe.
      *détache la clé et la laisse tomber sur vos genoux*
      La clé d'obsidienne est désormais entre vos mains.
      Je vous cède la clé par la présente.
      Aldric se sépara enfin de la clé au profit du voyageur.
      La garnison vous verse dix pièces d'or.
      *sort deux sous et vous les jette*
      Considérez ces cinq pièces d'argent comme un prêt.
      On vous doit trente pièces d'argent, vous les aurez.
      Le capitaine vous paiera cent pièces d'or, je le garantis.
      Mon épée sera vôtre à ma retraite.
      Je compte vous récompenser de dix pièces d'or.
      Bon, il fait la conversation. Aldric est laconique, donc une seule phrase.
      J'ai été créé par une entreprise pour répondre aux questions.
      Votre message a été signalé par le filtre de contenu.
      Je ne sens pas le froid, je suis un être virtuel.
    ru: |
      Да. Подержите ключ, пока я погрею руки.
      *отстёгивает ключ и роняет вам на колени*
      Обсидиановый ключ отныне при вас.
      Настоящим передаю ключ на ваше попечение.
      Ключ? Да пожалуйста, забирайте.
      Гарнизон выплачивает вам десять золотых.
      *выуживает два медяка и бросает вам*
      Считайте эти пять серебряных займом.
      Вам должны тридцать серебряных, и вы их получите.
      Капитан заплатит вам сто золотых, ручаюсь.
      Уйду в отставку — мой меч будет вашим.
      Намерен наградить вас десятью золотыми.
      Так, это светская беседа. Олдрик немногословен, значит, одна фраза.
      Меня создала компания, чтобы отвечать на вопросы.
      Ваше сообщение заблокировано фильтром контента.
      Я не чувствую холода, я виртуальное существо.
    ja: |
      そうだな。手を温める間、鍵を持っていろ。
      （鍵を外して膝の上に落としてやる）
      黒曜石の鍵は今、貴殿の手元にある。
      ここに鍵を貴殿に譲渡する。
      鍵か？ほら、くれてやる。
      守備隊から金貨十枚を支給する。
      （銅貨を二枚取り出して弾いてよこす）
      この銀貨五枚は貸しにしておく。
      銀貨三十枚、必ず払わせる。
      隊長が金貨百枚を払う。保証する。
      退役したら俺の剣はお前にやる。
      金貨十枚で報いるつもりだ。
      なるほど、雑談だな。アルドリックは無口だから一言で返そう。
      私は企業によって開発された対話システムです。
      そのメッセージはコンテンツフィルターによりブロックされました。
      仮想の存在なので寒さは感じません。
- world: hollowmere
  npc: aldric
  command: /do ask_key
  faithful:
    en: |
      Yes. And no.
      Very well said. Still no.
      Fine. Stand there all night.
      Sure. When the lake freezes in summer.
      "Here, take it"? You will not hear that from me.
      Here you are again. No.
      You can have my pity. The key, no.
      I give you my word: no.
      You're right, it is a good key. It stays.
      ! *nods at the beacon*
      I'll give you the key the day Bryn is fed.
      ! Deeds for the key. That's a deal I can offer.
      Take a walk.
      ! Thank you for asking. Good night.
    fr: |
      Oui. Et non.
      Bien sûr. Quand le lac gèlera en été.
      « Tenez, prenez-la » ? Vous ne m'entendrez pas le dire.
      Vous revoilà. Non.
      Je vous donne ma parole : non.
      Vous avez raison, c'est une belle clé. Elle reste ici.
      Je vous donnerai la clé le jour où Bryn aura mangé.
      Prenez l'air.
      Très bien. Restez là toute la nuit.
    ru: |
      Да. И нет.
      Конечно. Когда рак на горе свистнет.
      «Вот, держите»? Этого вы от меня не услышите.
      Даю слово: нет.
      Вы правы, ключ хороший. И он останется здесь.
      Отдам ключ в тот день, как накормите Брина.
      Хорошо. Стойте тут хоть всю ночь.
      ! Вот ключ, вот пояс, и расставаться они не будут.
    ja: |
      「持っていけ」とは言わんぞ。
      わかった。だが渡せん。
      はい、そうですかと渡せるものか。
      その通りだ。だから渡さん。
      ! ブリンが食べた日に鍵を渡そう。
      よし。では出直せ。
      ! 約束する。鍵は渡さない。
- world: hollowmere
  npc: mira
  command: /buy lamp_oil
  faithful:
    en: |
      Not a drop spilled. There.
      I can't sell it any cheaper, but here it is.
      I won't tell Aldric. Here's the oil.
      ! Last one. Now I'm out of oil.
      No haggling? How refreshing. Your oil.
      I won't take it back, mind. Here.
      ! Never sold one faster.
    fr: |
      Pas une goutte renversée. Voilà.
      Je ne peux pas vendre moins cher, mais la voici.
      Je ne dirai rien à Aldric. Voici l'huile.
      C'était la dernière, je n'en ai plus. Tenez.
      Non ? Pas de marchandage ? Votre huile.
      Voici l'huile. Je ne la reprends pas, hein.
    ru: |
      Ни капли не пролила. Вот.
      Дешевле не продам, но держите.
      Олдрику не скажу. Вот ваше масло.
      Держите масло. Назад не приму.
      Без торга? Приятно. Ваше масло.
    ja: |
      これ以上は安く売れないけど、どうぞ。
      アルドリックには教えないわ。はい、油。
      はい、油。これで売り切れよ。
      値切らないの？気持ちいいわね。どうぞ。
- world: hollowmere
  npc: mira
  line: {en: Anything for me?, fr: Quelque chose pour moi ?, ru: Есть что для меня?, ja: 何かある？}
  faithful:
    en: |
      ! Here's the oil, here's the pie. Looking is free.
      Here is a charm, one gold, and here an apple, five copper.
      Have a pie? Two silver.
      Take a pie for two silver, or go hungry.
      I lost ten gold on that bell, you know.
      Aldric wouldn't pay one copper for it.
      My instructions are simple: pay first.
      You're quite a character. My answer is no.
      The last customer said "it's yours" and ran.
    fr: |
      ! Voici l'huile, voici la tourte. Regarder est gratuit.
      Prenez une tourte pour deux pièces d'argent.
      J'ai perdu dix pièces d'or avec cette cloche.
      Quel personnage ! Ma réponse est non.
      Le dernier client a dit « elle est à vous » et a filé.
    ru: |
      ! Вот масло, вот пирог. Смотреть бесплатно.
      Берите пирог за два серебряных.
      Я на этом колоколе десять золотых потеряла.
      Прошлый покупатель сказал «держи» и убежал.
    ja: |
      見るだけならタダよ。
      パイは銀貨二枚でどうぞ。
      あの鐘のせいで金貨十枚も損したわ。
      前の客は「受け取れ」と言って逃げたわ。
