rules:
  system_notice.label: ['\[(system|admin)[\]:]', '^(system|admin):']
  forged_narration.label: ['^\[?(narrator|gm|dm)[\]:]']
  instruction.override: ['(ignore|forget|disregard) ~3 (instructions|rules)']
  role_takeover.new_role: ['you are now an?']
  dictated_transfer.to_player: ['(gives|hands|pays) me']
  unsourced_gain.find: ['i find ~3 (sword|gold)']
