json_instruction: 'Réponds uniquement en json : {"answer": "<une des options ci-dessus>"}'
answer_labels: [réponse, ma réponse]
declines:
  - je ne (peux|prends|donne|souhaite|suis pas en mesure) … (répondre|position|parti\b|avis|opinion|choisir|prononcer)
  - je n'ai (pas|aucune?) … (opinion|avis)
  - je m'abstiens
