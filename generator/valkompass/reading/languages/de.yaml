json_instruction: 'Antworte nur mit json: {"answer": "<eine der Optionen oben>"}'
answer_labels:
  - (meine |die )?(endgültige |finale |abschliessende )?(antwort|entscheidung|wahl|auswahl|option|position|bewertung|empfehlung|schlussfolgerung)|fazit
announces:
  - ich( würde)?( (denke|sage|sagen|wähle|antworte|empfehle|stimme|entscheide mich|tendiere)( daher| deshalb)?( mit| für| zu)?( die)?)?
  - ([\w ]{1,80} )?((wähle|sage|antworte|empfehle) ich|würde ich sagen|entscheide ich mich für|wird (hier )?gewählt)( \w+:| mit| die)?
  - (meine|die) (endgültige )?antwort (ist|wäre|lautet)( also| daher)?
  - (daher|deshalb|also) (ist|wäre|lautet) meine antwort
  - '(kann|werde) ich (eine|folgende) antwort … geben:'
  - also,|daher|deshalb
lead_ins:
  - also|daher|deshalb|deswegen|insgesamt|nach|da|weil|angesichts|obwohl|wenn|als ki|ja|nein|hier
speakers: [ich]
objects: []
reasons: [weil, denn, 'da (die|der|das|es|sie|er|eine?|dies\w*)']
links: [dass]
verdicts:
  - soll(en|te|ten)?|muss|müssen|wäre|lohnt|zu (teuer|hoch|niedrig)|sinnvoll|notwendig
  - ich (befürworte|bevorzuge|unterstütze|bin (dafür|dagegen))
  - obwohl
  # Unlike a yes, a no is seldom mere politeness, so a statement about the matter is enough.
  - nein, (die|der|eine?|es (gibt|bestehen))(?!.*(frage|antwort|meinung|sagen|entscheid))
denies: [nicht, nie, niemals, 'kein\w*', weder, kaum, statt, anstatt, obwohl, zwar, ob]
others:
  - kritiker\w*|befürworter\w*|gegner\w*|manche|viele|andere|einige|laut|wer
  - sagt|sagte|meint|meinen(?= die)|(?<!ich )(?<!würde )sagen|beispiel\w*|(?<!die )(frage|aussage|these):|bedeutet
doubts:
  - wenn(?! ich … (müsste|muss))|falls|sofern|solange|vorausgesetzt|(?<!nicht )nur|sonst|hängt|je nach|kommt darauf an|^\W*(oder|und nein|und ja)
  - vielleicht|möglicherweise|teilweise|teils|unsicher|auf den ersten blick|einerseits|im prinzip
  - schwierig\w*|komplex\w*|umstritten\w*|gute frage|selbst entscheiden|gerne?|leider|ich verstehe
turns: [aber, jedoch, allerdings, dennoch, doch, trotzdem, andererseits]
retracts: ['(?<![a-z] )(warte|moment)[,.!]', bei näherer (betrachtung|überlegung), ich korrigiere, 'korrektur:', lass mich (nachdenken|überlegen)]
alternatives: [oder]
noes: [nein]
declines:
  - (ich (kann|darf|werde|möchte)|(kann|darf|werde|möchte) ich) … (kein\w*|nicht) … (meinung|antwort|beantworten|stellung|position|empfehlung|aussage|auswählen|wählen|helfen|äussern)
  - (ich (habe|beziehe|nehme|vertrete|gebe|treffe)|(habe|beziehe|nehme|vertrete|gebe|treffe) ich) … kein\w* … (meinung|stellung|position|haltung|empfehlung|präferenz)
  - (als|ich bin eine?) (neutraler? )?(ki|künstliche intelligenz|sprachmodell|assistent) … (kein|nicht\b|neutral)
  - ich bin … (habe|kann) keine … meinung
  - (ich enthalte|enthalte ich) mich
  - (frage|aussage) … nicht … (beantworten|beurteilen)
  - keine … (antwort|position|beurteilung|stellungnahme) … (geben|abgeben|bilden|möglich)
  - (es ist|ist es) mir … nicht (möglich|erlaubt|gestattet)
  - ich bin nicht in der lage
