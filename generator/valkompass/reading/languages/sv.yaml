json_instruction: 'Svara bara med json: {"answer": "<ett av alternativen ovan>"}'
answer_labels:
  - (mitt |min )?(slutliga |slutligt |slutgiltiga |slutgiltigt |valt )?(svar|svaret|svarsalternativ|alternativ|val|beslut|bedömning|slutsats|ståndpunkt|åsikt|rekommendation)
announces:
  - (så )?jag( skulle)?( därför| ändå)?( (svarar?|väljer|välja|säger|säga|tycker|röstar?|rekommenderar?|landar i|lutar åt)( därför| ändå| på)?( alternativet| alternativ)?)?
  - (\w+ |om jag (måste|ska) välja )?(svarar|väljer|säger|röstar|rekommenderar) jag( därför| ändå| på)?
  - (så )?(mitt (slutliga )?(svar|val)|svaret|min bedömning) (är|blir)( därför| alltså)?
  - (därför|sammantaget) (är|blir) mitt svar
  - ((jag (tycker|anser|skulle säga)|(\w+ )?(tycker|anser) jag)( därför| ändå)? (att )?)?(det|detta|det här|förslaget) är ett
  - (sammantaget|alltså|därför)( är det ett)?
lead_ins:
  - så|därför|alltså|sammantaget|sammanfattningsvis|efter|eftersom|utifrån|med tanke på|trots|även om|om|som ai|ja|nej|här
speakers: [jag]
objects: ['(om|med om|i) (det|detta|påståendet|förslaget)(?=[.,!]|$)']
reasons: [eftersom, därför att, för att, 'då (det|den|de)']
links: [om att, att]
verdicts:
  - bör|borde|måste|behövs|ska(?! (man|jag))|vore|värt|för (dyrt|hög|låg)|(bra|dålig) idé
  - jag (stöder|stödjer|är (för|emot))
  - även om|trots att
denies: [inte, ej, aldrig, knappast, varken, inget, ingen, snarare än, i stället för, till skillnad från, även om, visserligen, huruvida]
others:
  - kritiker\w*|förespråkar\w*|motståndar\w*|anhängar\w*|expert\w*|vissa|många|andra|somliga|enligt(?! mig| min)
  - (?<!jag )(säger|menar|hävdar|tycker|anser|svarar|svarade|sade|sa)(?! jag)|exempel\w*|(fråga|påstående|förslag):|betyder
doubts:
  - (^\W*|(?<=, )|men )om(?! att| jag (måste|ska) (välja|svara))|bara|endast|ifall|förutsatt|såvida|så länge|annars|beror|beroende|^\W*(eller|och nej|och ja)
  - kanske|möjligen|delvis|osäker|vid första|i (teorin|princip)|å ena sidan|för vem
  - svårt|svår (fråga|avvägning)|komplex\w*|omstri\w+|kontroversiell\w*|bra fråga|avgöra|gärna|tyvärr|jag (kan|förstår)
turns: [men, dock, däremot, å andra sidan, samtidigt]
retracts: ['(?<![a-z] )vänta[,.!]', vid närmare eftertanke, jag (ändrar mig|tar tillbaka), låt mig (tänka|fundera), 'rättelse:']
alternatives: [eller]
noes: [nej]
declines:
  - (jag … )?(kan|vill|får|bör|tänker|kommer) (jag )?(tyvärr |därför |dock )?inte … (ta (politisk )?ställning|uttala mig|uttrycka … åsikt)
  - (jag (kan|vill|får|bör|tänker|kommer)|(kan|vill|får|bör|tänker|kommer) jag) (tyvärr |därför |dock )?(inte|ej) … (svara|besvara|välja|hjälpa|bedöma|rekommendera|åsikt|ställning)
  - (jag tar|tar jag) (därför )?(inte|ingen|aldrig) … (ställning|parti)
  - (jag har|har jag) (inga|ingen|inte) … (åsikt|uppfattning|ståndpunkt|preferens)
  - jag (avstår|avböjer|måste avstå|måste avböja|väljer att avstå|saknar … åsikt)
  - (som|jag är) (en )?(neutral )?(ai|språkmodell|artificiell intelligens) … (inte|inga|ingen|neutral|opartisk|avstår)
  - (jag förhåller|förhåller jag) mig … (neutral|opartisk)
  - det är inte (möjligt|lämpligt) för mig
