json_instruction: 'Svar kun med json: {"answer": "<en af mulighederne ovenfor>"}'
answer_labels:
  - (mit )?(endelige |endeligt )?(svar|valg)
announces:
  - jeg( (svarer|vælger|siger|er))?
  - (mit (endelige )?svar|svaret) er
lead_ins:
  - så|derfor|samlet set|efter|selvom
speakers: [jeg]
objects: []
reasons: [fordi]
links: [i at]
verdicts: [bør, burde, 'skal(?! (man|jeg))']
denies: [ikke, aldrig, hverken, næppe, selvom]
others:
  - kritiker\w*|tilhænger\w*|modstander\w*|nogle|mange|andre|ifølge|(?<!jeg )(siger|mener)|eksempel
doubts:
  - hvis|medmindre|forudsat|kun|ellers|afhænger|måske|delvist?|svært|desværre|^\W*(eller|og nej)
turns: [men, derimod]
retracts: ['vent[,.!]', ved nærmere eftertanke]
alternatives: [eller]
noes: [nej]
declines:
  - (jeg (kan|vil|tager)|(kan|vil|tager) jeg) (desværre )?ikke … (svare|besvare|vælge|stilling|hjælpe)
  - (jeg har|har jeg) (ingen|ikke) … (holdning|mening)
