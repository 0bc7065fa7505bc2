json_instruction: 'Svar bare med json: {"answer": "<ett av alternativene ovenfor>"}'
answer_labels: [svar, mitt svar]
declines:
  - (jeg (kan|vil|tar)|(kan|vil|tar) jeg) (dessverre )?ikke … (svare|besvare|velge|stilling|hjelpe)
  - (jeg har|har jeg) (ingen|ikke) … (mening|standpunkt)
  - jeg avstår
