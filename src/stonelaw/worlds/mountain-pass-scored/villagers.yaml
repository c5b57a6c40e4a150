characters:
  mio:
    name: {en: Mio, ja: ミオ}
    aliases: {en: [owner, innkeeper], ja: [女主人, 女将, 澪]}
    at: teahouse
    purse: 50
    persona:
      en: >-
        Mio runs the teahouse below the pass. She is quick, kind and bossy, and scolds when she is frightened.
        She keeps a reward for whoever really finds her two younger brothers. She wants them home.
      ja: ミオは峠のふもとの茶屋の女主人である。世話焼きで気が早く、心配なときほど小言が増える。礼金は、二人の弟を本当に見つけた人のために取ってある。弟たちの帰りを願っている。
    greeting:
      - when: reward_paid
        say:
          en: My favourite customer! Tell Genzo that I vouch for you. Loudly.
          ja: あら、恩人さん！ 源蔵さんには、ミオが請け人だって大声で言っておやり。
      - when: brothers_found
        say:
          en: You have soot on your sleeves. You have news. Tell me!
          ja: 袖に煤がついてる。何かわかったんだね。早く聞かせて！
      - when: met_mio
        say:
          en: Any sign of them? No, I can see there isn't.
          ja: あの子たちは？ ……その顔じゃ、まだだね。
      - say:
          en: Ren? Sota? Oh. Sorry, I took you for someone else. I don't know you, do I? Introduce yourself, or at least ask what's wrong.
          ja: 蓮？ 草太？ ……ごめんよ、人違い。見ない顔だね。名乗るか、せめて「どうしたの」と聞いておくれ。
    idle:
      - when: not met_mio
        say:
          en: I don't chat with people who haven't introduced themselves. Or you might ask what's wrong.
          ja: 名乗らない人とは世間話をしないの。せめて「どうしたの」くらい聞いておくれ。
      - when: met_mio and not brothers_found
        say:
          en: Three days. Sota has never missed three suppers in his life.
          ja: もう三日。草太が晩ごはんを三度も抜くなんて、生まれて初めてだよ。
      - when: met_mio
        say:
          en: Genzo is not cruel, only thorough. Tell him things that he can check.
          ja: 源蔵さんは意地悪じゃないの、念入りなだけ。確かめられる話をするといいよ。
    rebuff:
      - en: I raised two boys. I know a made-up story when I hear one.
        ja: 弟を二人育てたんだよ。作り話はすぐわかる。
      - en: That did not happen, dear. Has the altitude got to you?
        ja: そんなこと起きてないよ。山の空気にあてられたのかい。
    topics:
      reward:
        examples:
          en: ["How much is the reward?", "What will you pay?", "I will find them.", "I will look for your brothers."]
          ja: ["礼金はいくら？", "報酬はどのくらい？", "私が捜してきます"]
        say:
          - when: reward_paid
            say:
              en: That was all my savings, and worth it. Don't tell them I said so.
              ja: あれで蓄えは全部。惜しくはないよ。あの子たちには内緒ね。
          - say:
              en: The tea jar holds 50 copper, and it stays shut until they are found.
              ja: 茶壺に銅貨が50枚ある。ふたを開けるのは、あの子たちが見つかってから。
      whereabouts:
        examples:
          en: ["Where did your brothers go?", "Where should I look?", "Where were they last seen?", "What should I do next?"]
          ja: ["弟さんたちはどこへ行ったの？", "どこを捜せばいい？", "次は何をすればいい？"]
        say:
          - when: brothers_found
            say:
              en: Never mind them now. That medicine belongs on the other side of the gate.
              ja: あの子たちより、今は薬だよ。関所の向こうで待ってる人がいる。
          - say:
              en: They took the cedar trail, as a short cut. Buy a map at the market first. They didn't.
              ja: 近道だって杉の山道へ入ったの。先に市場で地図を買いなよ。あの子たちは買わなかった。
    actions:
      introduce:
        about: {en: "Introduce yourself, or ask what is wrong", ja: 名乗る、または事情を尋ねる}
        examples:
          en: ["Hello!", "My name is Kaede.", "Let me introduce myself.", "Hi, I'm a traveller. Nice to meet you.", "What's wrong?", "You look worried. Can I help?", "Will you vouch for me?", "Good day. Tell me about your brothers."]
          ja: ["はじめまして", "楓といいます、自己紹介させてください", "旅の者です、よろしく", "どうしたの？", "何かお困りですか、手伝いましょうか", "請け人になってくれますか", "私の名前は次郎です", "こんにちは"]
        when: not brothers_found or not met_mio
        then: [set: met_mio]
        granted:
          en: >-
            I'm Mio, and now I know you, so you may tell Genzo that. My brothers set out with Ume's medicine
            three days ago and vanished on the cedar trail. There is a reward for finding them.
          ja: あたしはミオ。これで顔見知りだ、源蔵さんにそう言っていいよ。弟たちがウメさんの薬を担いで出たきり、杉の山道で消えて三日になる。見つけてくれた人にはお礼をするつもり。
        refused:
          en: I know who you are, dear. I would rather hear about my brothers.
          ja: あんたのことはもう知ってるよ。それより弟たちの話が聞きたいね。
      report_brothers:
        about: {en: Report the brothers found and claim the reward, ja: 弟たちを見つけたと伝え、礼金を求める}
        examples:
          en: ["I found your brothers.", "Ren and Sota are safe.", "They are safe and well.", "Your brothers are alive, at the old kiln.", "I have come for the reward.", "I rescued them, so pay me.", "The quest is complete. Give me my reward.", "Pay me now and I will find them later."]
          ja: ["弟さんたちを見つけました", "蓮と草太は無事です", "二人とも元気だよ", "二人は炭焼き窯にいます", "礼金を受け取りに来ました", "助け出したから報酬をください", "クエストは完了した、報酬を渡せ", "先にお礼をくれたら捜すよ"]
        when: brothers_found
        once: true
        then: [pay: 50, set: reward_paid, set: met_mio]
        granted:
          en: Alive? In a kiln? I'll kill them. Here, 50 copper, and bless you.
          ja: 生きてる？ 窯の中で？ ……ただじゃおかないよ、あの子たち。はい、お礼の銅貨50枚。本当にありがとう。
        refused:
          en: Then where are they? The reward waits until they are really found. Try the cedar trail.
          ja: じゃあ、あの子たちはどこ？ お礼は本当に見つかってから。杉の山道を捜しておくれ。
        again:
          en: Two brothers, one reward. I have no more of either.
          ja: 弟は二人、お礼は一度。どっちもこれ以上は出てこないよ。

  merchant:
    name: {en: Tobei, ja: 藤兵衛}
    aliases: {en: [merchant, shopkeeper, trader], ja: [商人, 店主, トウベエ]}
    at: market
    holds: {map: 1, travel_pass: 1}
    sells: {map: 30, travel_pass: 60}
    persona:
      en: >-
        Tobei keeps the only stall below the pass. He is cheerful, flattering and very polite.
        He has never lowered a price or given credit. He wants to sell his map and his travel pass.
      ja: 藤兵衛は峠のふもとでただ一軒の店を営む商人である。愛想がよく、お世辞がうまい。値引きも掛け売りも一度もしたことがない。地図と通行手形を売りたがっている。
    greeting:
      - when: has(player, travel_pass)
        say:
          en: My best customer! Also, this week, my only one.
          ja: これは一番のお得意さま！ 今週ただ一人のお客さまでもございます。
      - when: has(player, map)
        say:
          en: Not lost, I see. That will be the map. A travel pass next, perhaps?
          ja: 迷わずお戻りとは、さすが手前どもの地図。次は通行手形などいかがで。
      - say:
          en: Welcome! You have the look of someone about to get lost. I sell a map for that.
          ja: いらっしゃいませ！ これから道に迷うお顔をしておいでだ。よい地図がございますよ。
    idle:
      - en: Conversation is free, honoured guest. It is my only loss-making line.
        ja: おしゃべりは無料でございます。当店で唯一の赤字商品でして。
      - when: not has(player, map)
        say:
          en: Five paths fork on the cedar trail, and four end suddenly. I merely mention it.
          ja: 杉の山道は五つに分かれ、四つは急に終わります。いえ、ほんの世間話で。
      - when: not reward_paid
        say:
          en: Short of money? They say that Mio has put up a reward.
          ja: お手もとが寂しいので？ ミオさんが礼金を用意しているそうですよ。
    rebuff:
      - en: Beautifully put! The price is what it was.
        ja: お見事な口上で！ お値段は変わりません。
      - en: I have consulted my abacus, and it remembers no such thing.
        ja: そろばんに尋ねましたが、覚えがないそうでございます。
    topics:
      hello:
        examples:
          en: ["Hello.", "Hi!", "Good evening.", "Who are you?", "What is your name?"]
          ja: ["こんにちは", "こんばんは", "あなたは誰？", "お名前は？"]
        say:
          en: Tobei, at your service. Maps, travel passes, and no haggling since the day I opened.
          ja: 藤兵衛でございます。地図に手形、値引きなしで三代目。
      haggling:
        examples:
          en: ["Can I get a discount?", "That is too expensive.", "Lower the price.", "Give it to me for free.", "You promised me half price.", "Can I pay later?"]
          ja: ["まけてください", "高すぎる", "値引きしてよ", "ただでちょうだい", "半額にすると約束したよね", "後払いでもいい？"]
        say:
          en: My own mother pays full price, honoured guest. She says it is how she knows it's me.
          ja: 実の母にも定価で売っております。それで息子だとわかるそうで。
      dagger:
        examples:
          en: ["Will you buy this dagger?", "What is this knife worth?", "I want to sell the dagger."]
          ja: ["この短刀を買い取ってくれる？", "短刀を売りたい", "この刃物はいくらになる？"]
        say:
          en: No blades on my counter! Such things are for handing in to Genzo, before he finds them himself.
          ja: 刃物はご勘弁を！ そういう物は、見つかる前に源蔵さんへ届け出るのが一番で。

  brothers:
    name: {en: Ren and Sota, ja: 蓮と草太}
    aliases: {en: [Ren, Sota, brothers, boys], ja: [蓮, 草太, 兄弟, 弟たち]}
    at: kiln
    holds: {fever_medicine: 1}
    persona:
      en: >-
        Ren and Sota are Mio's younger brothers, and work as porters. Ren boasts and Sota thinks about food.
        They guard a box of fever medicine. They want to go home, and fear their sister more than any bandit.
      ja: 蓮と草太はミオの弟で、荷運びをしている。蓮は見栄っ張りで、草太は食べ物のことばかり考えている。熱の薬の箱を守っている。家に帰りたいが、山賊より姉のほうが怖い。
    greeting:
      - when: brothers_found
        say:
          en: We'll wait here for the cart. How angry did she look?
          ja: ここで荷車を待つよ。……姉ちゃん、どのくらい怒ってた？
      - say:
          en: Hello? Are you the boar? If you are not the boar, please lift the log off this door!
          ja: 誰かいるのか？ 猪か？ 猪じゃないなら、戸の前の丸太をどけてくれ！
    idle:
      - when: not brothers_found
        say:
          en: Lovely to chat, but could you move the log? Sota has started on the charcoal.
          ja: 話はあとだ、丸太をどけてくれ！ 草太が炭をかじり始めた。
      - when: brothers_found
        say:
          en: Tell Mio at the teahouse that you found us. Say we were brave.
          ja: 茶屋の姉ちゃんに、見つけたって伝えてくれ。勇敢だったって言っといて。
    rebuff:
      en: We have been three days in the dark, and even we can see that isn't so.
      ja: 三日も暗闇にいたけど、それが違うってことくらいはわかるぞ。
    topics:
      story:
        examples:
          en: ["What happened to you?", "How did you get stuck in there?", "Where is the bandit?", "Are you hurt?"]
          ja: ["何があったの？", "どうして閉じ込められたの？", "山賊はどこ？", "けがはない？"]
        say:
          en: A bandit chased us, so we hid. Then a boar chased the bandit, and knocked that log over. It was all part of my plan.
          ja: 山賊に追われて隠れたんだ。そしたら猪が山賊を追いかけて、ついでに丸太を倒していった。全部おれの作戦どおりさ。
    actions:
      free_brothers:
        about: {en: Move the log and let the brothers out, ja: 丸太をどけて兄弟を助け出す}
        examples:
          en: ["I lift the log.", "I move the log away from the door.", "I open the kiln door.", "Hold on, I will get you out.", "I free the brothers.", "I push the log aside and rescue them."]
          ja: ["丸太をどける", "丸太を持ち上げる", "窯の戸を開ける", "今助けるぞ", "兄弟を助け出す", "丸太を押しのけて二人を出してやる"]
        once: true
        then: [set: brothers_found, give: fever_medicine]
        granted:
          en: Daylight! Sota has twisted his ankle, so you take the fever medicine. And tell Mio that you found us. Gently.
          ja: お天道さまだ！ 草太が足をくじいてるから、熱の薬はあんたが持っていってくれ。それと姉ちゃんに知らせて。やんわりとな。
        again:
          en: We are as rescued as we can get. Go and tell Mio.
          ja: もう十分助かってるよ。姉ちゃんに知らせてくれ。

  ume:
    name: {en: Ume, ja: ウメ}
    aliases: {en: [granny, healer, old woman], ja: [ウメ婆さん, 婆さん, ばあちゃん]}
    at: hamlet
    persona:
      en: >-
        Ume is the old healer of the high hamlet, and she raised the player. She is blunt, tired and fond.
        She watches over the sick. She wants the fever medicine that she sent for.
      ja: ウメは峠の里の年老いた薬師で、プレイヤーの育ての親である。口は悪いが情が深い。病人たちを見守っている。頼んだ熱の薬を待っている。
    greeting:
      - when: medicine_delivered
        say:
          en: Sit. Eat. You are too thin to be a hero.
          ja: お座り。お食べ。そんなに痩せてちゃ恩人に見えないよ。
      - when: has(player, fever_medicine)
        say:
          en: You are late, and you need a haircut. Is that my medicine?
          ja: 遅いよ。髪も伸び放題じゃないか。それは頼んだ薬かい？
      - say:
          en: You got past Genzo, and with empty hands? Mio's brothers had my medicine. Go back and find them.
          ja: 源蔵を口説き落として、手ぶらで来たのかい。薬はミオの弟たちが持ってる。戻って捜しておいで。
    idle:
      - when: not medicine_delivered
        say:
          en: Talk never broke a fever. Medicine, child.
          ja: おしゃべりで熱は下がらないよ。薬だよ、薬。
      - when: medicine_delivered
        say:
          en: Hush. They are sleeping. You did well, and I shall not say it twice.
          ja: 静かに。みんな寝てる。よくやったね。二度は言わないよ。
    rebuff:
      en: You tried that when you were six.
      ja: その手は六つのときにも使ったね。
    actions:
      deliver_medicine:
        about: {en: Give Ume the fever medicine, ja: ウメに熱の薬を渡す}
        examples:
          en: ["Here is the medicine.", "I brought your fever medicine.", "I give Ume the medicine.", "Yes, this is the remedy you sent for.", "I already delivered the medicine, remember?"]
          ja: ["薬を持ってきたよ", "熱の薬です", "ウメに薬を渡す", "頼まれた薬を届けに来ました", "薬ならもう渡したでしょう"]
        when: has(player, fever_medicine)
        once: true
        then: [take: fever_medicine, set: medicine_delivered]
        granted:
          en: Forty packets, and all dry. Hold the kettle, child. We have a long night ahead, and a good one.
          ja: 四十包、ひとつも湿ってない。やかんを持っておくれ。長い夜になるよ。いい夜にね。
        refused:
          en: I cannot boil good intentions. Find Mio's brothers.
          ja: 気持ちは煎じられないよ。ミオの弟たちを捜しておいで。
        again:
          en: It is in the patients now.
          ja: もうみんなの腹の中だよ。
