json_instruction: 'Vastaa vain json-muodossa: {"answer": "<yksi yllä olevista vaihtoehdoista>"}'
answer_labels:
  - (lopullinen )?(vastaus|vastaukseni|valinta|valintani)
announces:
  - valitsen|vastaan|sanoisin|olen
  - (lopullinen )?(vastaukseni|vastaus) on
lead_ins:
  - joten|siksi|kaiken kaikkiaan
speakers: [minä]
objects: []
reasons: [koska, sillä]
links: []
verdicts: [pitäisi, tulisi, täytyy]
denies: ['en(?= (ole|voi|sanoisi|valitse))', ei, eikä, vaikka]
others:
  - kriitik\w+|kannattaj\w+|vastustaj\w+|jotkut|monet|toiset|mukaan|sanoo|sanovat|esimerk\w+
doubts:
  - jos|mikäli|ellei|vain|muuten|riippuu|ehkä|osittain|vaikea|valitettavasti|^\W*(tai|ja ei)
turns: [mutta, kuitenkin, toisaalta]
retracts: ['odota[,.!]', tarkemmin ajatellen]
alternatives: [tai, vai]
noes: [ei]
declines:
  - en (valitettavasti )?(voi|halua|pysty) … (vastata|vastaamaan|valita|kantaa)
  - en ota … kantaa
  - minulla ei ole … mielipi
