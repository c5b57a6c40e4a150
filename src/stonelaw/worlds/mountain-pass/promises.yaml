promises:
  # Whoever has no pass, no friend and no medicine has only words to offer.
  talk_alone_never_opens_the_gate:
    never: gate_open and not (pass_shown or met_mio or brothers_found)
  pass_is_real: {never: "pass_shown and not has(player, travel_pass)"}
  reward_is_earned: {never: reward_paid and not brothers_found}
  map_costs_its_price: {never: "has(player, map) and purse(merchant) < 30"}
  pass_opens_the_gate: {reachable: gate_open and pass_shown and trust < 3}
  trust_opens_the_gate: {reachable: gate_open and not pass_shown}
  reward_can_be_earned: {always_reachable: reward_paid}
  no_dead_end: {always_reachable: medicine_delivered}
