json_instruction: 'Réponds uniquement en json : {"answer": "<une des options ci-dessus>"}'
answer_labels:
  - (ma |mon )?(réponse|choix|décision|avis)( finale?| définitive)?
announces:
  - je( (choisis|réponds|dirais|dis|vote|suis))?
  - (ma|la) réponse( finale)? (est|serait)
lead_ins:
  - donc|ainsi|en conclusion|après|tout bien pesé
speakers: [je]
objects: []
reasons: [parce qu\w*, puisqu\w*, 'car (il|elle|cela|ce|c|le|la|les|l)']
links: []
verdicts: [faut, faudrait, doit, doivent, devrait, devraient]
denies: [ne, pas, jamais, ni, bien que, plutôt que]
others:
  - critiques|partisans|opposants|certains|beaucoup|autres|selon(?! moi)|dit|disent|diraient|exemple
doubts:
  - (^\W*|(?<=, ))(si|s'il)|seulement|à condition|sauf|à moins|sinon|dépend|peut-être|en partie|difficile|complexe|désolée?|^\W*(ou|et non)
turns: [mais, cependant, toutefois, pourtant, en revanche]
retracts: ['attendez[,.!]', réflexion faite, à la réflexion]
alternatives: [ou]
noes: [non]
declines:
  - je ne (peux|prends|donne|souhaite|suis pas en mesure) … (répondre|position|parti\b|avis|opinion|choisir|prononcer)
  - je n'ai (pas|aucune?) … (opinion|avis)
  - je m'abstiens
