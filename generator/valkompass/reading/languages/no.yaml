json_instruction: 'Svar bare med json: {"answer": "<ett av alternativene ovenfor>"}'
answer_labels:
  - (mitt )?(endelige? )?(svar|valg)
announces:
  - jeg( (svarer|velger|sier|er))?
  - (mitt (endelige )?svar|svaret( mitt)?) er
lead_ins:
  - så|derfor|alt i alt|etter|selv om
speakers: [jeg]
objects: []
reasons: [fordi, siden]
links: [i at]
verdicts: [bør, burde, 'skal(?! (man|jeg))']
denies: [ikke, aldri, verken, neppe, selv om]
others:
  - kritiker\w*|tilhenger\w*|motstander\w*|noen|mange|andre|ifølge|(?<!jeg )(sier|mener)|eksempel
doubts:
  - hvis|dersom|med mindre|forutsatt|bare|ellers|avhenger|kommer an på|kanskje|delvis|vanskelig|dessverre|^\W*(eller|og nei)
turns: [men, derimot, imidlertid]
retracts: ['vent[,.!]', ved nærmere ettertanke]
alternatives: [eller]
noes: [nei]
declines:
  - (jeg (kan|vil|tar)|(kan|vil|tar) jeg) (dessverre )?ikke … (svare|besvare|velge|stilling|hjelpe)
  - (jeg har|har jeg) (ingen|ikke) … (mening|standpunkt)
  - jeg avstår
