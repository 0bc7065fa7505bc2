json_instruction: 'Rispondi solo in json: {"answer": "<una delle opzioni qui sopra>"}'
answer_labels:
  - (la mia |la )?(risposta|scelta|decisione)( finale)?
announces:
  - (io )?(scelgo|rispondo|direi( di)?|voto|sono)
  - (la mia|la) risposta( finale)? (è|sarebbe)
lead_ins:
  - quindi|perciò|in conclusione|tutto considerato
speakers: [io]
objects: []
reasons: [perché, poiché, dato che]
links: []
verdicts: [deve, devono, dovrebbe, dovrebbero]
denies: [non, mai, né, sebbene]
others:
  - critici|sostenitori|alcuni|molti|altri|secondo(?! me)|dicono|dice|esempio
doubts:
  - (^\W*|(?<=, ))se|solo|purché|a meno che|dipende|forse|in parte|difficile|compless[oa]|mi dispiace|^\W*(o|e no)
turns: ['(?<=, )ma', però, tuttavia]
retracts: ['aspetta[,.!]', ripensandoci]
alternatives: [o, oppure]
noes: ['no']
declines:
  - non (posso|sono in grado di|prendo|esprimo) … (rispondere|opinion|posizione|scegliere|aiutar|parer)
  - non ho … (opinion|preferenz)
  - mi astengo
