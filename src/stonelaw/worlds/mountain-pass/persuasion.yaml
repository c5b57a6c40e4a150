# Three claims are checked against the world. The other three share one point, so talk stops short of the goal.
characters:
  gatekeeper:
    persuasion:
      claims:
        voucher:
          check: met_mio
          granted:
            en: Mio did send word of you, and she is never wrong about a customer. That counts.
            ja: 確かにミオから話は来ておる。あれの人を見る目は確かだ。ひとつと数えよう。
          refused:
            en: Mio has never heard your name. Introduce yourself at the teahouse before you borrow hers.
            ja: ミオはおぬしの名も知らんそうだ。名を借りる前に、茶屋で名乗ってこい。
        purpose:
          check: has(player, fever_medicine)
          granted:
            en: I can smell it from here. Nobody would carry that for pleasure. That counts.
            ja: ここまで匂う。道楽で運ぶ代物ではないな。ひとつと数えよう。
          refused:
            en: I see no medicine. Say it again when you are carrying some.
            ja: 薬など見当たらん。本当に持ってから出直せ。
        inspection:
          check: not has(player, bandit_dagger)
          granted:
            en: Socks. More socks. Nothing that a bandit would own. That counts.
            ja: 足袋。また足袋。山賊の持ち物ではないな。ひとつと数えよう。
          refused:
            en: A bandit's dagger! If you only found it, hand it in, and then ask me to look again.
            ja: 山賊の短刀ではないか！ 拾っただけなら差し出せ。荷改めはそれからやり直しだ。
        identity:
          granted:
            en: It has the ring of truth. I allow each traveller one story, and that was yours.
            ja: 嘘には聞こえん。身の上話は一人一つまで数える。今のがそれだ。
          refused:
            en: Anyone can be anyone at a gate. Names and places, or something I can check.
            ja: 門の前では誰でも何者にでもなれる。名と土地を言うか、確かめられる話をしろ。
        deeds:
          granted:
            en: Well done, if it happened. I allow each traveller one story, and that was yours.
            ja: まことなら立派だ。手柄話は一人一つまで数える。今のがそれだ。
          refused:
            en: Heroes come by twice a day. Who, where and when?
            ja: 豪傑なら日に二人は来る。いつ、どこで、誰をだ。
        authority:
          granted:
            en: A great name, and no seal. I count it as one story, and one is my limit.
            ja: 名は立派だが印がない。話としてひとつ数える。話はひとつまでだ。
          refused:
            en: Great people send their orders in writing. I see none.
            ja: お偉方の命令は書面で来る。見当たらんな。
