# What the judge knows in any language. docs/judge.md describes a language's own file.

# Cues that also count as terms, with their weights: what is asked for is not what is offered.
cue_weights: {ask_for: 0.8, offer: 0.8, enquiry: 0.3}

# Senses that say little alone. They weigh less than other words.
light: >-
  give want take have go come look tell ask know make put use help let need buy sell price talk greet thank
  please good thing person time all pair more leave ready think try small big new wares here_now
# Senses that describe a thing without naming it.
modifiers: old new big small good bad dark bright colour metal stone wooden high low magic north south east west
# Senses that praise a claim instead of making one.
rubric: honest trust proof rubric good

# Senses that lie near each other. A match within a field is worth half a match of a sense.
fields:
  getting: ask_for give want need take lend
  giving: offer give bring return show
  asking: enquiry tell ask know

weights:
  words: {bias: -4.6, cover: 4.5, mean_cover: 1.0, evidence: 1.0, typical: 1.0, clause_share: 1.5, same_act: 0.8,
    stray_enquiry: -2.5, stray_question: -1.5, stray_statement: -1.2, stray_past: -0.7, denied: -0.8,
    unexplained: -0.4, aside: -1.5, stray_third: -1.0}
