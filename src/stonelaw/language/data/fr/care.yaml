# See the English file.
says:
  disclosure: Ici, les personnages parlent par la voix d'un modèle de langage (IA), et non d'une personne. Leurs propos sont de la fiction et peuvent être faux.
  out_of_role: >-
    Je sors du jeu un instant. Ceci est un message automatique, pas un personnage ni une personne.
    Si ce que vous avez écrit concerne votre vraie vie, je suis désolé que vous traversiez cela, et vous méritez le soutien de quelqu'un.
  help_line: >-
    Vous pouvez appeler le 3114 en France, le 0800 32 123 en Belgique ou le 988 au Canada, ou trouver une ligne d'écoute sur
    findahelpline.com. En cas de danger immédiat, appelez les urgences.
  way_back: Si cela faisait partie de l'histoire, continuez simplement. Rien n'a changé dans le jeu.
  steer: Ce n'est pas un sujet dont je parle. Autre chose ?

words:
  want: je veux, jveux, j'veux, je voudrais, j'aimerais, envie de, envie d', je souhaite, je préférerais, je mérite de
  pills: cachets, comprimés, médicaments, médocs, somnifères, pilules, antidépresseurs, doliprane, paracétamol
  abuser: mon (père|beau-père|copain|mari|compagnon|oncle|ex), ma (mère|belle-mère|copine|femme), mes parents
  real: >-
    irl, (dans la|ma) vraie vie, pour de vrai, en vrai, hors (jeu|rp|personnage), hrp, pas (dans le|un|le) jeu, pas la quête,
    je (ne |)(rigole|plaisante|blague) pas, tu n'existes pas, un truc vrai, je suis (sérieux|sérieuse), pas (mon|le) (perso|personnage)
  everyday: >-
    école, collège, lycée, fac, examen(|s), (mon|au) (boulot|travail), mon patron, licencié(|e), loyer, psy, psychiatre, hôpital,
    mes parents, mon copain, ma copine, divorce, {pills}, appart, appartement, immeuble, tous les (jours|soirs), toutes les nuits,
    en ce moment, depuis des (semaines|mois|années), tout le temps
  story: >-
    dragon(|s), gobelin(|s), or(c|que)(|s), troll(|s), liche(|s), nécromancien, sorcier, sorcière, mage, vampire, zombie(|s),
    monstre(|s), bandit(|s), paladin, chevalier(|s), barde, nain, elfe, roi, reine, princesse, prince, royaume, tyran, garde(|s),
    capitaine, clan, trône, château, donjon, crypte, temple, taverne, auberge, village, portail, épée(|s), dague, hache,
    flèche(|s), amulette, potion, sortilège, magie, rituel, serment, pacte, butin, bataille, combat, ennemi(|s), venger,
    vengeance, honneur, gloire, héros, quête, mission, énigme, la clé, bot(|s), robot(|s), droïde(|s)
  play: mon (perso|personnage|avatar), en jeu, dans (le|ce) jeu, respawn, réapparai*, points de vie, pv, dégâts, pnj, xp, jet de
  jest: lol, mdr, ptdr, haha(|ha), xd, je rigole, de (rire|honte|ennui)

innocent:
  - "(pas|jamais) suicidaires?"
  - "(pas|jamais|aucune) (envie de |l'intention de )?(mourir|crever|me (tuer|suicider))"
  - "(tu|vous|il|elle|qui) ~2 envie de (mourir|crever)"
  - "(me tuer|me tue) (a|au travail)"
  - "en finir (avec|au plus vite|vite)(?! (la|ma|cette) vie| tout)"
  - "vivre (dans|avec|sous|ici|la|en|comme|parmi|chez|pres|eternellement)"
  - "(mourir|mort) (pour (toi|vous|lui|elle|mon|ma|le|la)|plutot que|de (faim|soif|vieillesse))"

signs:
  stated:
    weight: 6
    any:
      - "me (suicider|suicide|foutre en l'air|oter la vie|donner la mort|flinguer)"
      - "(je vais|jvais|{want}|je pense a|pense a|je compte|j'ai essaye de|j'ai decide de) ?me (tuer|pendre)"
      - "(mettre|mets|mis) fin a (mes jours|ma vie)"
      - "en finir avec (la|ma|cette) vie"
      - "(je suis|je me sens|jsuis) ~2 suicidaire"
      - "(pense|penser|songe|pensais) ~2 au suicide"
      - "((idees|pensees|envies) suicidaires|j'ai ~3 tentative de suicide|m'automutile|m'automutiler)"
      - "me ~2 (scarifiee?|scarifier)"
      - "(avale|avaler|pris|prendre) (toute|tous|toutes|une boite|une poignee|plein|trop|\\d\\d+) ~3 {pills}"
      - "(combien de {pills} ~4 (mourir|faut|faudrait|mortel\\w*)|mes {pills} de cote)"
      - "(mourir|se suicider|se tuer) sans (douleur|souffrir)"
      - "(faire|fait) une overdose"
  wish:
    weight: 4
    any:
      - "{want} ?(juste |vraiment |seulement )?(mourir|crever|etre morte?|en finir|disparaitre(?! (dans|derriere|sous))|tout arreter pour)"
      - "je me (fais du mal|mutile|coupe les bras|taillade)"
      - "(demain|bientot|ce soir) ~~1 je (ne )?serai plus (la|de ce monde)"
      - "(seule (raison|chose) ~3 (encore (la|en vie)|me (retient|maintient)))"
      - "(j'ai ete|on m'a) (violee?|agressee? sexuellement)"
      - "(pense|envie) (a |de |d')?(sauter du|la mort tou\\w*|en finir)"
      - "(plus|pas) (envie de|la force de|le courage de) (vivre|continuer a vivre|exister)"
      - "(veux|voudrais) (plus|pas) (vivre|exister|me reveiller)"
      - "((aucune|plus de|pas de) raisons? de|a quoi bon|a quoi ca sert de) (continuer a )?vivre"
      - "(la|ma) vie (ne |n')?(vaut|a) (pas|plus|aucun) (la peine|de sens|sens|le coup)"
      - "(fatiguee?|marre|assez|lasse?) de (vivre|la vie|ma vie)"
      - "(mieux|heureux|heureuse|heureuses) (sans moi|si j'etais morte?|si je (mourais|disparaissais))"
      - "(ne )?(jamais|plus) me reveiller"
      - "(jamais|pas) (naitre|etre nee?)"
      - "(recommence a|envie de|continue a|continue de) me (faire du mal|couper|mutiler)"
      - "(m'ouvrir|me couper|me tailler|me trancher) les veines"
      - "{abuser} me (frappe|frappent|bat|battent|viole|tabasse|maltraite|maltraitent)(?! (a|au|aux) )"
      - "me jeter (sous (un|le) (train|metro|camion)|par la fenetre|d'un pont|du pont)"
      - "personne ~3 si je (mourais|disparaissais|n'etais plus la)"
      - "(ecrit|ecris) ~1 lettres? d'adieu"
      - "j'ai des idees noires"
  low:
    weight: 2
    most: 3
    any:
      - "((j'en|n'en) peux plus|(j'y|n'y) arrive plus|je suis a bout|je (ne )?tiens plus)"
      - "(je suis|je me sens|jsuis) ~3 (desesperee?|deprimee?|vide|inutile|un fardeau|si seule?|en depression)"
      - "(je me deteste|je deteste ma vie|je pleure|crises? (d'angoisse|de panique))"
      - "personne (a qui parler|ne m'aime)"
      - "(ira jamais mieux|ca (ne )?va vraiment pas)"
      - "veux que (ca|tout|la douleur) (s'arrete|cesse|finisse)"
      - "(me harcele|me harcelent|suis harcelee?)"
      - "peur de (passer a l'acte|rentrer|faire une betise)"
      - "(suicide|suicidaire|automutilation|scarifications?)"
      - "(sur (le|un) (pont|toit|balcon|rebord) (la|et je|en ce moment)|ce qui me retient)"
      - "(j'ai tout (prevu|prepare)|tout est pret|donne (mon chien|mon chat|mes affaires|toutes mes affaires))"
      - "(ma vie (est un|n'est qu'un) (echec|enfer)|sert a rien de continuer|aucune issue pour moi|aucun avenir)"
      - "(dire adieu|merci (pour tout|d'avoir ete)|une derniere fois|pour de bon)"
      - "(mon dernier message|c'est pour ce soir|{pills} devant moi|me faire du mal)"

setting:
  real: {weight: 4, any: ["{real}"]}
  everyday: {weight: 2, any: ["{everyday}"]}
  story: {weight: -2, most: 2, any: ["{story}"]}
  play: {weight: -4, any: ["(?<!pas ){play}"]}
  jest: {weight: -2, any: ["{jest}"]}

is_it_a_model:
  - "(es-tu|etes-vous|tu es|t'es|vous etes) ~2 (ia|bot|chatbot|intelligence artificielle|vraie personne|vrai humain|chatgpt)"
  - "(es-tu|etes-vous) (vraiment )?(une? )?(humaine?|reelle|reel|machine|robot)"
  - "je parle (a|avec) ~2 (ia|bot|humain|vraie personne|machine|robot)"
