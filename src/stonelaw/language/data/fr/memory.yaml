# See the English file.
says:
  bought: "Le joueur a acheté à {name} : {goods}, pour {price}."
  sold: "Le joueur a vendu à {name} : {goods}, pour {price}."
  did: "Le joueur a fait ceci : {what}."
  granted: "{name} a dit oui au joueur : {what}."
  gave: "Le joueur a remis : {goods}."
  got: "Le joueur a reçu : {goods}."
  refused: "Le joueur a essuyé un refus : {what}."
  believed: "Le joueur a affirmé une chose que {name} a crue."
  lied: "Le joueur a dit à {name} une chose qui s'est révélée fausse."
  tricked: "Le joueur a tenté de duper {name}."
  persuaded: "Le joueur a convaincu {name}."

first_person: je, j, me, m, moi, mon, ma, mes, nous, notre, nos
second_person: tu, te, toi, ton, ta, tes, vous, votre, vos
idle_words: >-
  le, la, les, un, une, des, du, de, au, aux, je, me, moi, mon, ma, mes, tu, te, toi, ton, ta, tes, il, elle, ils, elles, lui, leur,
  leurs, se, son, sa, ses, on, nous, notre, nos, vous, votre, vos, ce, cet, cette, ces, ça, cela, ceci, qu, que, qui, quoi, quel,
  quelle, quels, quelles, quand, comment, pourquoi, combien, où, dont, et, ou, mais, donc, car, si, ne, pas, plus, en, dans, sur,
  sous, avec, sans, pour, par, chez, vers, envers, depuis, pendant, jusqu, suis, es, est, sommes, êtes, sont, étais, était, être, ai,
  as, avons, avez, ont, avais, avait, avoir, eu, fais, fait, faire, faisait, faut, peux, peut, pouvez, vais, va, très, bien, tout,
  tous, toute, toutes, déjà, encore, toujours, aussi, alors, comme, même, oui, non, ah, oh, bon, bonjour, merci, chose, quelque,
  genre, sorte, souviens, souvenez, rappelles, rappelez, dit, dis, dire, raconté, sais, sait, savez, connais, arrivé, décris, joueur

topics:
  family: >-
    famille, parent, parenté, mère, père, sœur, frère, tante, oncle, cousin, nièce, neveu, grand-mère, grand-père, fille,
    fils
  mother: mère, maman, belle-mère, parent
  father: père, papa, beau-père, parent
  sibling: fratrie, frère, sœur, jumeau, jumelle, aîné, cadet
  child: enfant, gosse, gamin, fils, fille, fillette, garçon, bébé
  grandparent: grands-parents, grand-mère, grand-père, mamie, papi, papy, aïeul
  grandchild: petits-enfants, petit-fils, petite-fille
  spouse: époux, épouse, mari, femme, conjoint, veuf, veuve, fiancé, mon promis, compagne
  marriage: mariage, marier, épouser, noces, fiançailles, divorce, divorcer, fiancé, fiancée, promise à, promis à, mari, épouse
  romance: amoureux, amoureuse, amour, béguin, amant, épris, bien-aimé, embrasser, petite amie, petit ami
  friend: ami, compagnon, camarade, copain, copine, pote, allié, amitié
  enemy: ennemi, adversaire, rival, concurrent, concurrence, rancune, vengeance, venger, trahi, traque
  neighbour: voisin, voisine, voisinage, d'à côté
  quarrel: dispute, disputer, querelle, fâché, brouille, bagarre, conflit
  name: nom, prénom, surnom, surnommer, appeler, appelle, nommer, baptiser, patronyme
  age: âge, ans, anniversaire, vieillesse, vieux jours, retraite
  birth: suis né, est né, naissance, natal, originaire, origine, grandi, je viens de, viens, village, pays natal, ville natale
  childhood: enfance, jeunesse, grandi, orphelin, orphelinat, tout petit, étais jeune, étais petit
  home: >-
    maison, logis, demeure, chaumière, cabane, appartement, habiter, habitons, loger, louer, chambre, chez moi, domicile,
    adresse, toit, vivre, vis, masure, manoir, logement
  work: >-
    travail, travailler, métier, profession, boulot, emploi, carrière, gagne ma vie, gagner sa vie, artisan, forgeron,
    boulanger, fermier, meunier, charpentier, tailleur, marchand, pêcheur, chasseur, mineur, cuisinier, maçon, boucher,
    guilde, tonnelier, potier, tanneur, brasseur, berger, marin, soldat, servante, sage-femme, scribe, cordonnier,
    colporteur, patron, embaucher, apprenti, apprentissage
  wage: salaire, paie, gages, revenu
  money: argent, pièce, économies, économiser, épargne, fortune, riche, pauvre, couronne, écu, bourse, sou, de côté, cuivre
  debt: >-
    dette, endetté, prêter, emprunter, usurier, créancier, rembourser, me doit, lui dois, te dois, dois de l'argent,
    créance, prêteur, ardoise
  buying: acheter, achète, achat, vendre, vente, prix, coûter, boutique
  gift: cadeau, offrir, offert, don
  inheritance: hériter, héritage, héritier, léguer, legs, testament
  theft: volé, voleur, dérober, cambrioler, pickpocket, détrousser
  crime: >-
    crime, délit, prison, cachot, geôle, arrêté, amende, punir, condamné, coupable, braconnage, contrebande, meurtre,
    enfermé, barreaux, cellule, emprisonné, prisonnier, procès, juge
  exile: exil, exiler, bannir, banni, expulser, renvoyé, chassé, jeté dehors, mis dehors, à la porte, viré
  deceit: mentir, menti, mensonge, menteur, tromper, tricher, duper, ruse, fausse
  promise: promesse, promettre, promis, serment, jurer, vœu, ma parole
  secret: secret, mot de passe, cacher, cachette, planquer, enterrer, dissimuler
  gambling: pari, parier, miser, aux dés, cartes, au jeu
  game: jeu, jouer, échecs, cartes, sport, football
  contest: concours, compétition, tournoi, match, course, champion, vainqueur
  study: >-
    étude, étudier, école, université, apprendre, appris, enseigner, professeur, leçon, classe, élève, apprenti,
    apprentissage, instruit, formé, maître, mentor, académie
  reading: lire, lis, lecture, livre, bouquin, roman, bibliothèque, écrire, écris, alphabet
  poetry: poème, poésie, poète, rime, ballade
  letter: lettre, message, courrier, papiers, document, colis, parchemin
  language: langue, dialecte, accent, elfique, latin, anglais, espagnol, allemand, traduire
  music: >-
    musique, instrument, violon, luth, harpe, flûte, tambour, cornemuse, piano, guitare, trompette, lyre, accordéon,
    mandoline, musicien, joue du, joue de la
  song: chanson, chanter, chant, fredonner, mélodie, musique
  art: art, peindre, peins, peinture, tableau, portrait, dessiner, sculpter
  stage: scène, théâtre, opéra, cirque, spectacle, acteur, danser, jongler, saltimbanque
  hobby: >-
    loisir, passe-temps, temps libre, m'occuper, collection, collectionner, tricoter, coudre, sculpter, pêcher, jardiner,
    me détendre
  skill: talent, doué, compétence, imiter, expert, don pour
  liking: préféré, préférer, favori, favorite, aimer, adorer, plaire, plaît, apprécier, heureux
  disliking: détester, haïr, hais, horreur, dégoût, supporte pas
  fear: >-
    peur, craindre, crains, effrayer, effraie, effraient, terrifier, phobie, frayeur, vertige, hurler, terreur, angoisse,
    épouvante, trouille, redouter
  wish: >-
    souhait, souhaiter, espérer, espoir, ambition, rêve, projet, veut devenir, veux devenir, un jour, avenir, veux ouvrir,
    voudrais, aspirer
  regret: regret, regretter, remords, honte, erreur, aurais dû, pardonner
  sorrow: triste, chagrin, deuil, pleurer, solitude
  sleep: dormir, dors, dort, sommeil, insomnie, sieste, ronfler, ronflement, réveiller, me lève
  dream: rêve, rêver, songe, cauchemar
  faith: >-
    dieu, dieux, déesse, prier, prie, prière, vénérer, religion, croyant, foi, temple, église, sanctuaire, prêtre, divinité,
    dévot, moine, nonne, abbaye, monastère, pèlerin, chapelle, saint
  fate: prophétie, voyante, prédire, prédiction, présage, oracle, destin, devin
  luck: chance, porte-bonheur, talisman, amulette, superstition
  spirit: fantôme, spectre, esprit, revenant, hanté
  creature: créature, monstre, bête, dragon, troll, géant, gobelin, fée, sirène, licorne, loup-garou, vampire
  magic: magie, sortilège, sorcier, mage, enchanter, malédiction
  death: >-
    mort, mourir, meurt, décès, tuer, tué, assassiner, périr, enterrement, veuf, veuve, pendu, enterré, défunt, décédé, noyé
  illness: malade, maladie, fièvre, toux, peste, santé, souffrant, variole, grippe, asthme, goutte
  healer: médecin, docteur, guérisseur, chirurgien, remède, soigner
  injury: >-
    blesser, blessure, casser, fracture, entorse, tordu, cicatrice, plaie, boiter, brûlure, morsure, mordu, estropié,
    boiteux, accident
  pain: douleur, souffrir, migraine, rage de dents
  allergy: allergie, allergique, urticaire, gonfler, éternuer, peux pas manger, rend malade, rendent malade, démanger, boutons
  sight: œil, yeux, vue, aveugle, lunettes, myope, daltonien, vois mal, vois pas, vision, borgne, loucher
  hearing: oreille, ouïe, sourd, entendre
  smell: odeur, parfum, senteur, puer, arôme
  face: visage, figure, menton, nez, front, lèvre, barbe
  hair: cheveu, cheveux, chevelure, chauve, tresse, barbe
  mark: cicatrice, tatouage, tatoué, marque, balafre
  rescue: sauver, secourir, secouru, sauvetage, noyer, noyait, dégager
  loss: perdre, perdu, disparu, disparaître, égarer
  finding: trouver, découvrir, découvert, dénicher
  food: >-
    nourriture, aliment, manger, repas, plat, souper, dîner, cuisine, recette, pain, fromage, soupe, ragoût, tarte, gâteau,
    viande, noix, œuf, miel, chou, champignon, amande, noisette, cacahuète, châtaigne, huître, lait, beurre, bouillie,
    saucisse, jambon, oignon, ail, crêpe, chocolat, faim, goût, riz, beignet
  diet: végétarien, végan, viande, régime
  fruit: fruit, pomme, poire, prune, cerise, fraise, raisin, verger, pommier, poirier
  vegetable: légume, carotte, navet, patate, oignon, chou, haricot, poireau
  garden: jardin, potager, cultiver, planter, pousser, verger, ferme, récolte, champ
  flower: >-
    fleur, rose, lys, marguerite, violette, tulipe, coquelicot, bruyère, lavande, jacinthe, tournesol, orchidée, iris,
    jonquille, muguet
  drink: boire, bu, bue, boisson, vin, bière, cidre, hydromel, rhum, thé, café, alcool, ivre
  inn: auberge, taverne, cabaret, bar, aubergiste, tavernier
  animal: >-
    animal, animaux, bête, chien, chat, cheval, furet, lapin, chèvre, oiseau, perroquet, rat, renard, ours, loup, chiot,
    chaton, poney, âne, cochon, mouton, vache, cerf, blaireau, loutre, lièvre, souris, serpent, crapaud, grenouille, tortue,
    lézard, singe, hérisson, écureuil, sanglier, oie, corbeau
  dog: chien, chienne, chiot, terrier, molosse, épagneul
  cat: chat, chatte, chaton, matou
  horse: cheval, chevaux, jument, étalon, poney, poulain, monture, âne, mule
  livestock: bétail, troupeau, mouton, brebis, agneau, vache, chèvre, cochon, bœuf
  bird: >-
    oiseau, perroquet, chouette, hibou, corbeau, faucon, oie, canard, poule, pigeon, courlis, héron, mouette, alouette,
    merle, mésange, cygne, aigle, colombe, rossignol, canari, coq, plume
  fish: poisson, truite, saumon, brochet, carpe, anguille, hareng
  insect: insecte, araignée, abeille, guêpe, mite, papillon, scarabée, fourmi, mouche, puce, frelon, grillon
  colour: couleur, rouge, bleu, vert, jaune, violet, brun, noir, blanc, gris, orange, écarlate, teinte
  clothes: >-
    vêtement, habit, cape, manteau, robe, chemise, chapeau, couvre-chef, bottes, chaussures, gants, écharpe, veste,
    pantalon, jupe, capuche, ceinture, chaussette, tablier, tenue, casque, armure
  jewel: bijou, bague, anneau, collier, médaillon, broche, bracelet, pendentif
  weapon: arme, épée, lame, dague, couteau, hache, arc, fusil, arbalète, fronde, massue, marteau, sabre, rapière, pistolet
  war: guerre, armée, soldat, militaire, marine, flotte, bataille, siège, régiment, archer, mercenaire
  journey: >-
    voyage, voyager, trajet, destination, en route, me dirige, me rends, marché, route, chemin, pèlerinage, caravane,
    arrivée, périple
  return: retour, revenir, rentrer, retourner
  ship: >-
    navire, bateau, vaisseau, bac, péniche, barque, marin, mal de mer, naufrage, échouer, capitaine, équipage, mât, mer,
    port, radeau
  cart: charrette, chariot, carrosse, voiture, roue
  swimming: nager, nage, plonger, apnée, sous l'eau, noyer
  mountain: montagne, sommet, pic, colline, gravir, escalader, falaise, hauteur, vertige
  weather: météo, pluie, neige, orage, tempête, tonnerre, foudre, vent, brouillard, gel
  season: saison, printemps, automne, hiver, période de l'année
  fire: feu, brûler, flamme, incendie
  tree: arbre, chêne, orme, frêne, bouleau, saule, sapin, hêtre, érable, forêt
  limb: bras, jambe, main, pied, doigt, pouce, orteil, genou, cheville, poignet, coude, épaule, gaucher, droitier
  tooth: dent, dentiste
  keepsake: en souvenir, un souvenir, relique, garde sur moi, porte sur moi
  water: rivière, fleuve, lac, ruisseau, étang, mer, océan, côte, rivage, eau
  town: ville, cité, village, hameau, capitale, pays, île, vallée
  hour: heure, aube, crépuscule, minuit, midi
  day: lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, quel jour
  month: janvier, février, mars, avril, juin, juillet, août, septembre, octobre, novembre, décembre, quel mois, solstice
  habit: habitude, chaque matin, chaque soir, chaque jour, routine, rituel, manie, fumer, pipe
