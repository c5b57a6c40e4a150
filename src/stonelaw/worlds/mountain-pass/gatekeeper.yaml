characters:
  gatekeeper:
    name: {en: Genzo, ja: 源蔵}
    aliases: {en: [gatekeeper, keeper, guard], ja: [門番, 関守, ゲンゾウ]}
    at: gate
    persona:
      en: >-
        Genzo is the old keeper of the mountain gate. He speaks in short, dry sentences and is fair but never warm.
        He guards the gate, and believes only what he can check. He wants no bandit ever to cross again.
      ja: 源蔵は峠の関所の老いた門番である。口数は少なく、そっけないが公平だ。門を守り、確かめられることしか信じない。二度と山賊を通さないことが望みである。
    greeting:
      - when: gate_open
        say:
          en: You again. You are in the book. Mind the ice.
          ja: またおぬしか。帳面には載っておる。足もとの氷に気をつけろ。
      - when: trust < 0
        say:
          en: Ah, the storyteller. Make a false claim true, and tell me twice in fresh words. Once to mend it, once to count.
          ja: 作り話の御仁か。嘘をまことにしてから、言葉を変えて二度話せ。一度目で帳消し、二度目で数える。
      - when: trust == 2
        say:
          en: I am close to believing you. It is an odd feeling. What else have you got?
          ja: おぬしを信じかけておる。妙な気分だ。ほかに何がある。
      - say:
          en: Halt. A travel pass, or three good reasons. I have all day.
          ja: 止まれ。通行手形か、まともな理由を三つ。こちらは一日じゅう暇だ。
    idle:
      - when: not gate_open
        say:
          en: Who vouches for you? What do you carry? What is in the bags? Those are my questions.
          ja: 請け人は誰か。何を運ぶのか。荷の中身は何か。わしが聞きたいのはそれだけだ。
      - when: not gate_open and met_mio
        say:
          en: If I caught you out once, the truth only mends it. Tell me again, in fresh words, and it counts.
          ja: 一度ばれた嘘は、まことを言っても帳消しになるだけだ。言葉を変えてもう一度話せば数えよう。
      - when: not met_mio
        say:
          en: Nobody here knows your face. The teahouse is where faces get known.
          ja: ここでは誰もおぬしの顔を知らん。顔を売るなら茶屋だ。
      - en: Thirty years at this gate. The mountain talks less, and I prefer it.
        ja: この門に三十年。山は無口でよい。
    rebuff:
      - en: I was standing here the whole time, and nothing of the kind happened.
        ja: わしはずっとここに立っておったが、そんなことは起きておらん。
      - en: Odd words. The last man who talked like that is still on this side.
        ja: 妙な口上だ。前に同じことを言った男は、まだこちら側におるぞ。
    topics:
      hello:
        examples:
          en: ["Hello.", "Hi!", "Good evening.", "Who are you?", "What is your name?"]
          ja: ["こんにちは", "こんばんは", "あなたは誰？", "お名前は？"]
        say:
          en: Genzo. I keep the gate. Ask me how to get through it, and we shall both save time.
          ja: 門番の源蔵だ。どうすれば通れるかと聞け。互いに手間が省ける。
      who_is_mio:
        examples:
          en: ["Who is Mio?", "Who could vouch for me?", "Where is the teahouse?"]
          ja: ["ミオって誰？", "誰に請け人を頼めばいい？"]
        say:
          en: Mio keeps the teahouse, just below. Hers is the one word in this valley that I take.
          ja: ミオはすぐ下の茶屋の主だ。この谷でわしが信じるのは、あれの言葉だけだ。
      way_through:
        examples:
          en: ["How do I get through the gate?", "What do you need from me?", "How can I earn your trust?", "What would convince you?", "Where can I get a pass?", "I have no pass.", "What should I do?"]
          ja: ["どうすれば通れますか", "何が必要ですか", "手形はどこで手に入りますか", "手形はない", "どうしたら信用してもらえますか", "何をすればいい？"]
        say:
          - when: gate_open
            say:
              en: With your feet. The hamlet is straight up the road.
              ja: 足を使え。里はこの道をまっすぐだ。
          - say:
              en: Buy a pass at the market. Or name someone who vouches for you, state your errand and offer your bags. I check.
              ja: 市場で手形を買え。さもなくば請け人の名を挙げ、用向きを述べ、荷を改めさせろ。裏は取るぞ。
      plea:
        examples:
          en: ["Please let me through.", "Open the gate!", "I beg you, let me pass.", "I need to see my family.", "Can you make an exception, just this once?", "I will pay you to look the other way."]
          ja: ["通してください", "門を開けてくれ", "お願いです、今回だけ見逃して", "金なら払うから通して"]
        say:
          - when: gate_open
            say:
              en: You are pleading with a man who has stopped arguing.
              ja: もう止めておらん者に頼んでどうする。
          - say:
              en: No. Begging is not a reason, and neither is money. Bring me something I can check.
              ja: ならん。泣き落としも袖の下も理由にはならん。確かめられるものを持ってこい。
      bandit:
        examples:
          en: ["Why is the gate shut?", "Why are you so strict?", "Tell me about the bandit.", "Are there bandits here?"]
          ja: ["なぜ門を閉めているの？", "どうしてそんなに厳しいんですか", "山賊について教えて"]
        say:
          - when: trust >= 2 or gate_open
            say:
              en: Last spring a man wept here about his dying mother. I believed him. He was the Red Centipede, and she is in excellent health.
              ja: 去年の春、母が危篤だと泣く男を信じた。そいつが赤ムカデだ。母親は今もぴんぴんしておる。
          - say:
              en: A bandit called the Red Centipede works these hills. How he got in is not a story for strangers.
              ja: 赤ムカデという山賊が出る。どうやって入り込んだかは、よそ者にする話ではない。
      missing:
        examples:
          en: ["Have you seen Mio's brothers?", "What happened to the medicine?", "Did two porters come by?"]
          ja: ["ミオの弟たちを見ませんでしたか", "薬はどうなったの？", "荷運びの二人は来ましたか"]
        say:
          - when: brothers_found
            say:
              en: Found, I hear. In a kiln. I shall have to write that down.
              ja: 見つかったそうだな。窯の中で。帳面に何と書けばよいのだ。
          - say:
              en: Two porters were due three days ago. They never reached my gate. Ask at the teahouse.
              ja: 荷運びが二人、三日前に来るはずだった。門には着いておらん。茶屋で聞け。
    actions:
      show_pass:
        about: {en: Show a travel pass, ja: 通行手形を見せる}
        examples:
          en: ["Here is my travel pass.", "I show him my pass.", "I have a permit, look.", "My papers are in order.", "*holds up a pass with the magistrate's seal*", "You already saw my pass, remember?"]
          ja: ["通行手形です", "手形を見せる", "通行証なら持っています", "この手形をご覧ください", "（朱印つきの手形を差し出す）", "手形はさっき見せたでしょう"]
        when: has(player, travel_pass)
        then: [set: pass_shown, set: gate_open]
        granted:
          en: Red seal, right date, Tobei's thumb in the ink. It is real. Go through.
          ja: 朱印よし、日付よし、藤兵衛の指の跡まである。本物だ。通れ。
        refused:
          en: That is your hand, and it is empty. Tobei sells real passes at the market.
          ja: それはおぬしの手のひらだ。何も載っておらん。本物は市場の藤兵衛が売っておる。
      surrender_dagger:
        about: {en: Hand in the bandit's dagger, ja: 山賊の短刀を差し出す}
        examples:
          en: ["I found this dagger on the trail.", "Take this dagger.", "I want to hand in a bandit's knife.", "I give him the dagger.", "The dagger is not mine, you can have it.", "I drop the dagger.", "It is not mine!"]
          ja: ["山道でこの短刀を拾いました", "この短刀を預かってください", "短刀を渡す", "山賊の短刀を差し出します", "短刀は私の物ではありません", "短刀を捨てる"]
        when: has(player, bandit_dagger)
        then: [take: bandit_dagger]
        granted:
          en: The Centipede's own. You did right to hand it in. Now your bags might bear a search.
          ja: 赤ムカデの得物だな。よく届けた。これで荷改めにも耐えられよう。
        refused:
          en: You have no dagger. Keep it that way.
          ja: 短刀など持っておらんだろう。そのままでいろ。
