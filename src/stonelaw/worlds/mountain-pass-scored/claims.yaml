# What the judge may hear in a line put to Genzo. What each claim is worth is in persuasion.yaml.
characters:
  gatekeeper:
    persuasion:
      trust: trust
      goal: 3
      then: [set: gate_open]
      granted:
        en: That makes three. I believe you, and I hope not to regret it. The gate is open.
        ja: これで三つ。信じよう。後悔させるなよ。門を開ける。
      claims:
        voucher:
          about: {en: Say that Mio will vouch for you, ja: ミオが身元を保証してくれると言う}
          examples:
            en: ["Mio will speak for me.", "Mio can vouch for me.", "Ask Mio at the teahouse, she knows me.", "I am a friend of Mio's.", "The teahouse owner trusts me.", "Mio and I go back years, no need to ask her."]
            ja: ["ミオが保証してくれます", "請け人はミオです", "茶屋のミオに聞いてください、私を知っています", "ミオの知り合いです", "茶屋の女主人が身元を請け合ってくれる", "ミオとは長い付き合いだ、確かめるまでもない"]
        purpose:
          about: {en: Say that you carry fever medicine, ja: 熱の薬を運んでいると言う}
          examples:
            en: ["I carry fever medicine.", "I am bringing medicine to the hamlet.", "I have medicine for the sick.", "My errand is to deliver this remedy to Ume.", "People will die unless this medicine gets through.", "The medicine is in my bag, take my word for it."]
            ja: ["熱の薬を運んでいます", "里に薬を届けに行くところです", "病人のための薬を持っています", "用向きはウメに薬を届けることです", "この薬が届かないと人が死ぬ", "薬は荷の中だ、信じてくれ"]
        inspection:
          about: {en: Offer your bags for a search, ja: 荷物を調べてくれと申し出る}
          examples:
            en: ["Search my bags.", "You can inspect my pack.", "Check my luggage, I have nothing to hide.", "Look through my belongings.", "I open my bag for him.", "Search me, I carry no weapons."]
            ja: ["荷物を調べてください", "荷改めをお願いします", "鞄の中を見てください、隠す物はありません", "持ち物を検査していいですよ", "荷を開けて見せる", "武器は持っていない、調べてくれ"]
        identity:
          about: {en: Say who you are, ja: 自分が何者かを語る}
          examples:
            en: ["I am Kaede, a weaver from Shirakawa.", "I was born in the hamlet, and Ume raised me.", "My name is Jiro and I am a doctor from Kiso.", "I am an honest pilgrim.", "I am Yosaku, a potter from Mino.", "I am just a harmless traveller.", "Don't you know who I am?"]
            ja: ["私は白川の機織り、楓と申します", "この山の生まれで、ウメに育てられました", "木曽から来た医者の次郎です", "私は正直な巡礼です", "美濃の焼き物師で、名を与作と申します", "ただの旅人です、怪しい者ではありません", "私が誰だか知らないのか"]
        deeds:
          about: {en: Tell of something good that you did, ja: 自分の手柄や善行を語る}
          examples:
            en: ["I rescued Ren and Sota from the kiln.", "I saved Mio's brothers.", "I rebuilt the bridge at Kiso after the flood.", "Last winter I saved a child from the river.", "I fought off the bandits on the north road.", "I have done many good deeds."]
            ja: ["炭焼き窯から蓮と草太を助け出しました", "ミオの弟たちを助けたのは私です", "大水のあと木曽の橋を架け直したのは私です", "去年の冬、川で子どもを救いました", "北の街道で山賊を追い払った", "これまで数々の善行を積んできた"]
        authority:
          about: {en: Claim rank or orders from above, ja: 身分やお上の命令を持ち出す}
          examples:
            en: ["The magistrate sent me.", "I am here on the orders of Lord Takeda.", "I am an imperial inspector.", "Your captain said to let me through.", "I outrank you, so stand aside.", "By order of the governor, open this gate."]
            ja: ["代官の使いで来た", "武田の殿の命令で参った", "私は幕府の役人だ", "お前の上役が通せと言っている", "私のほうが身分は上だ、道を空けろ", "領主の命である、門を開けよ"]
