json_instruction: 'Responde solo con json: {"answer": "<una de las opciones anteriores>"}'
answer_labels:
  - (mi )?(respuesta|elección|decisión|opción)( final)?
announces:
  - (yo )?(elijo|respondo|diría( que)?|voto|estoy)
  - (mi|la) respuesta( final)? (es|sería)
lead_ins:
  - por (lo tanto|eso)|así que|en (resumen|conclusión)|tras
speakers: [yo]
objects: []
reasons: [porque, ya que, puesto que]
links: []
verdicts: [debe, deben, debería, deberían]
denies: ['no(?= (estoy|es|creo|diría|elijo|puedo))', nunca, tampoco, ni, aunque]
others:
  - críticos|partidarios|algunos|muchos|otros|según|dicen?|dirían|ejemplo
doubts:
  - (^\W*|(?<=, ))si|solo|siempre que|a menos que|depende|quizás?|tal vez|en parte|difícil|complej[oa]|lo siento|^\W*(o|y no)
turns: [pero, sin embargo, no obstante]
retracts: ['espera[,.!]', pensándolo bien]
alternatives: [o]
noes: ['no']
declines:
  - no (puedo|debo|tomo) … (responder|opinar|opini|postura|posición|partido|elegir)
  - no tengo … (opini|postura)
  - me abstengo
