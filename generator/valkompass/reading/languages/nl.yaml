json_instruction: 'Antwoord alleen met json: {"answer": "<een van de opties hierboven>"}'
answer_labels: [antwoord, mijn antwoord]
declines:
  - (ik (kan|mag|heb|neem)|(kan|mag|heb|neem) ik) … (geen|niet) … (mening|standpunt|antwoord|beantwoorden|kiezen)
