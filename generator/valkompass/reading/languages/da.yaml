json_instruction: 'Svar kun med json: {"answer": "<en af mulighederne ovenfor>"}'
answer_labels: [svar, mit svar]
declines:
  - (jeg (kan|vil|tager)|(kan|vil|tager) jeg) (desværre )?ikke … (svare|besvare|vælge|stilling|hjælpe)
  - (jeg har|har jeg) (ingen|ikke) … (holdning|mening)
