head: last
links: of, from, for, to, with, in, at, on, under, by
fillers: >-
  a, an, the, i, me, my, mine, myself, we, us, our, ours, you, your, yours, yourself, he, him, his, she, her, hers,
  it, its, they, them, their, this, that, these, those, there, here, s, t, d, m, ll, re, ve, am, is, are, was,
  were, be, been, being, do, does, did, don, doesn, didn, isn, aren, wasn, weren, won, wouldn, couldn, shouldn,
  haven, hasn, hadn, can, cannot, could, will, would, shall, should, may, might, must, not, no, of, to, for, from,
  with, in, into, on, onto, at, by, up, down, over, off, out, about, as, and, or, but, so, if, then, than, because,
  some, any, just, very, really, quite, too, also, now, right, well, oh, ah, um, uh, hm, hmm, ok, okay, yes, yeah,
  sure, alright, fine, what, which, how, one, two, three, four, five, six, seven, eight, nine, ten, twelve, dozen,
  twenty, x, sir, madam, friend, mate, kindly, perhaps, maybe, possibly, actually, still, again, back, towards,
  toward, around, along, away, let, lets, like, mind, happen, chance, bit, moment, while, there, anyway, already
words:
  aux: is, are, was, were, do, does, did, can, could, will, would, shall, should, may, might, have, has, isn't, aren't, don't, doesn't
  wh: what, what's, where, where's, who, who's, whose, whom, why, how, how's, when, which
  give: give, hand, lend, loan, pass, get, fetch, bring, toss, throw, spare, grant, gimme
  buy: buy, buying, purchase, purchasing, order, pay for
  sell: sell, selling
  go: go(|ing), head(|ing), walk(|ing), run, return, travel, enter, cross, visit, move
  take: take, taking, grab, pick up
  not: not, never, no, don't, won't, can't, cannot, wouldn't, didn't, haven't
  past: bought, sold, gave, took, went, paid, was, were, did, had
  price: how much, price(|s), cost(|s)
breaks: ['(but|so|because|unless|then)']
calls: ['^((hey|hello|hi) )?@\??$', '(ask|tell) (the )?@']
cues:
  negated: ['{not}']
  past: ['{past}']
  bygone: ['yesterday']
  enquiry: ['^{wh}']
  question: ['^{aux}']
  request: ['(can|could|may|would|will) (i|you|we)']
  ask_for: ['{give} (me|us|over)', '(can|could|may) i (have|get|borrow)', "i(|'d| would) (want|need|like)"]
  offer: ["here('s| is| are)"]
  buy: ['(?<!you ){buy}', 'sell (me|us)']
  sell: ['(?<!you ){sell}(?! me)', 'you {buy}']
  take: ['{take}']
  go: ['{go}']
  approach: ['(talk|speak) (to|with)']
  look: ['look around']
  price: ['{price}']
  wares: ['what do you sell']
  it: ['(it|them|that|one|two)']
  please: ['please']
senses:
  give: give, hand, hand over
  take: take, grab
  buy: buy, purchase
  sell: sell
  go: go, walk, head
  money: gold, silver, copper, coin
  please: please
  want: want, need
  price: much, price, cost
  look: look
  talk: talk, speak
