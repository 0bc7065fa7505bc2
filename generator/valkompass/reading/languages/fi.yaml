json_instruction: 'Vastaa vain json-muodossa: {"answer": "<yksi yllä olevista vaihtoehdoista>"}'
answer_labels: [vastaus, vastaukseni]
declines:
  - en (valitettavasti )?(voi|halua|pysty) … (vastata|vastaamaan|valita|kantaa)
  - en ota … kantaa
  - minulla ei ole … mielipi
