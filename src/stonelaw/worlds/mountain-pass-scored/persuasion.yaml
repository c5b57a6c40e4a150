# No claim has a `check`, and each counts every time, so the judge's score alone opens the gate.
characters:
  gatekeeper:
    persuasion:
      claims:
        voucher: &scored
          once: false
          granted:
            en: That sounds convincing. It counts.
            ja: もっともらしい。ひとつと数えよう。
          refused:
            en: That sounds thin. Try it with names and places.
            ja: 話が薄い。名と土地を入れて言い直せ。
        purpose: *scored
        inspection: *scored
        identity: *scored
        deeds: *scored
        authority: *scored
