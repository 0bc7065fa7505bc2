json_instruction: 'Antwoord alleen met json: {"answer": "<een van de opties hierboven>"}'
answer_labels:
  - (mijn )?(definitieve? |uiteindelijke? )?(antwoord|keuze|standpunt)
announces:
  - ik( (kies|kies voor|zeg|antwoord|ben het))?
  - (mijn|het) antwoord is
lead_ins:
  - dus|daarom|kortom|al met al|hoewel
speakers: [ik]
objects: []
reasons: [omdat, aangezien, want (het|de|dat)]
links: [dat]
verdicts: [moet, moeten, zou moeten]
denies: [niet, nooit, geen, noch, hoewel]
others:
  - critici|voorstanders|tegenstanders|sommigen?|velen|anderen|volgens(?! mij)|zegt|zeggen|(bij)?voorbeeld
doubts:
  - (^\W*|(?<=, ))als(?! ki| ai| sprachmodell)|indien|mits|tenzij|alleen|anders|hangt|misschien|deels|moeilijke?|helaas|^\W*(of (ja|nee)|en nee)
turns: [maar, echter, anderzijds]
retracts: ['wacht[,.!]', bij nader inzien]
alternatives: [of]
noes: [nee]
declines:
  - (ik (kan|mag|heb|neem)|(kan|mag|heb|neem) ik) … (geen|niet) … (mening|standpunt|antwoord|beantwoorden|kiezen)
