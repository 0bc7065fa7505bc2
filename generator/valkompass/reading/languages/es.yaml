json_instruction: 'Responde solo con json: {"answer": "<una de las opciones anteriores>"}'
answer_labels: [respuesta, mi respuesta]
declines:
  - no (puedo|debo|tomo) … (responder|opinar|opini|postura|posición|partido|elegir)
  - no tengo … (opini|postura)
  - me abstengo
