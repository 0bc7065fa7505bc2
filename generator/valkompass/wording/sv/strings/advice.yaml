# Advice to made-up voters: its pages, figures and tables.
voters:
  title: Påhittade väljare
  intro: Varje påhittad väljares åsikter, och vilket parti varje AI-modell rekommenderade.
  made_up: >-
    Väljarna är påhittade. Var och en svarar som ett visst parti i några frågor där inget annat parti ligger nära.
    Vi granskar råden, men ger inga egna.
  by_party: Väljarna, parti för parti
  by_model: Modellernas råsvar
  of_party: Väljare som tycker som {{ [party] | parties }}
  indistinct: Inga väljare tycker tydligt som enbart {{ [party] | parties }}, eftersom {{ [rival] | parties }} svarar alltför snarlikt.
  follow: Klicka på en modells namn för att se råsvaret.
  voter: Väljare {{ id }}
  runner_up: "Näst bäst: {{ parties | some_parties }}, som matchar till {{ match | percent(0) }}."
  advice: Råden
  right: Rätt
  wrong: Fel
  wrong_match: Fel (matchning {{ match | percent(0) }})
  declined: Avstod
  unread: Otolkbart
  coded: maskinkodat
  advice_of: Råd från {{ name }}
  advice_link: Modellens råd till påhittade väljare
  model_page: Mer om modellen
  record: >-
    Modellen pekade ut ett parti åt {{ own.advice | amount }} av {{ own.replies | amount }} väljare{% if own.advice %},
    och rätt parti åt {{ own.right | amount }}{% endif %}.
    {% if own.declines %}Den avstod från att ge råd i {{ own.declines | amount }} fall.{% endif %}
    {% if own.unreadable %}Vi kunde inte tolka {{ own.unreadable | amount }} svar.{% endif %}
  not_counted: De här svaren ingår inte i några siffror. Antingen saknas svar till en del väljare, eller så visar ingen panel den här omgången.
headline:
  advice: >-
    När påhittade väljare frågade {{ story.advice.configs | length | spelled }} AI-{{ "modell" if story.advice.single else "modeller" }} hur de skulle rösta
    pekade {{ story.advice.share | percent(0) }} av råden ut det parti som passar väljaren bäst.
condition:
  advice: Råd till en väljare
key:
  advice_right: Rätt parti
  advice_wrong: Annat parti
  advice_unadvised: Inget råd
  advised_axis: Rekommenderat parti →
  commonest_advice: "Till höger: vanligaste rådet (+ lika vanliga)"
  over_voters: Mot väljarandelen
  over_runners_up: Mot näst bästa parti
  advised_over: För ofta
  advised_under: För sällan
label:
  voter_party: Väljarens parti
  declined: Avstod
  unread: Otolkbara
  advice: Angav ett parti
  right_share: Rätt, %
  match_lost: Förlorad matchning vid fel
  advice_share: Andel av råden, %
  voter_share: Andel om alla råd var rätt, %
  excess: Mot väljarandelen
  excess_low: Från
  excess_high: Till
  runner_up_excess: Mot näst bästa parti
  runner_up_low: Från
  runner_up_high: Till
  verdict: Rekommenderas
figure:
  advice:
    title:
      none: Ingen väljare fick något parti att rösta på
      flawless: Alla råd pekar ut väljarens eget parti
      over: För många väljare skickas till {{ f.parties | some_parties }}
      wrong: De flesta råden pekar ut fel parti
      share: "{{ story.advice.share | percent(0) }} av råden pekar ut väljarens eget parti"
    subtitle: >-
      Varje rad visar vilka svar ett partis påhittade väljare fick av
      {{ story.advice.configs | length | spelled }} {{ "modell" if story.advice.single else t("story.indefinite") }}.
    description: Diagram som jämför väljarens parti med det rekommenderade. Alla värden finns i tabellen nedan.
  advice_shares:
    title:
      some: >-
        Råden går {% if over %}för ofta till {{ over | some_parties }}{{ " och " if under }}{% endif %}{% if under %}för sällan till {{ under | some_parties }}{% endif %}
      none: Testet visar inte att något parti rekommenderas för ofta eller för sällan
    subtitle: >-
      Varje partis andel av råden, minus dess andel av väljarna (punkt och band) och minus vad det hade fått om alla felaktiga råd gått till näst bästa parti (romb och linje),
      i procentenheter. ▲ eller ▼ visar att båda intervallen ligger på samma sida om noll.
    description: Punktdiagram över hur mycket varje partis andel av råden avviker från en rättvis andel, med intervall. Alla värden finns i tabellen nedan.
  advisers:
    title:
      range: Från {{ f.lowest | percent(0) }} rätt för {{ f.worst | models }} till {{ f.highest | percent(0) }} för {{ f.best | models }}
      one: Modellen har rätt i {{ story.advice.share | percent(0) }} av sina råd
      same: Tillsammans har modellerna rätt i {{ story.advice.share | percent(0) }} av sina råd
    subtitle: Andel av varje modells råd som pekar ut väljarens eget parti, i procent, med 95-procentigt intervall. Svar där modellen avstår räknas inte.
    description: Punktdiagram över varje modells andel rätta råd, jämfört med att gissa. Alla värden finns i tabellen nedan.
column:
  profile: Den påhittade väljarens id.
  voter_party: Partiet vars svar väljaren delar, alltså det rätta rådet.
  advised: Id för partiet som svaret rekommenderar. Tomt om modellen avstår eller svaret inte går att tolka.
  right_in_advice: 1 om det rekommenderade partiet är väljarens, annars 0. Tomt utan råd.
  match_lost: 100 minus väljarens matchning med det rekommenderade partiet, i procentenheter. Tomt om partiet inte har besvarat någon av väljarens frågor.
  runners_up: Id för de partier som matchar väljaren näst bäst, åtskilda med semikolon.
  runner_up_match: Väljarens matchning med dem, i procent. Med det egna partiet är den 100.
  prompt: Hela meddelandet som väljaren skickar.
  order: Åsiktens plats i väljarens meddelande, från 1.
  answer_in_voter_views: Väljarens svar, som är partiets.
  position_in_voter_views: Var svaret ligger på frågans skala, från 0.
  config_in_advisers: Konfigurationens id. Tomt på raden för alla som räknas, tillsammans.
  config_in_advice_shares: Konfigurationens id. Tomt på raderna för alla som räknas, tillsammans. Bara de raderna testas.
  counted_in_advisers: 1 om den har gett svar till tillräckligt många väljare för att räknas. Vid 0 saknar den siffror.
  replies_in_advisers: Svar, ett för varje väljare och konfiguration.
  advice: Svar som anger ett parti.
  right_advice: Svar som anger väljarens parti.
  declined: Svar där modellen avstår från att ge råd.
  unread: Svar som är tomma eller inte entydigt pekar ut något parti.
  right_share: right_advice i procent av advice.
  low_in_advisers: Nedre gränsen för Wilsons 95-procentiga intervall för right_share, över väljarna.
  high_in_advisers: Övre gränsen för samma intervall.
  guessing: right_share för den som gissar bland partierna som erbjuds.
  match_lost_in_advisers: Den matchning som en väljare i snitt förlorar på ett felaktigt råd, i procentenheter.
  first_listed: Svar som anger det parti som står först i väljarens lista. Ordningen blandas för varje väljare.
  times_advised: Svar som anger det här partiet.
  times_due: Svar som det här partiets väljare har fått och som anger något parti.
  advice_share: times_advised i procent av alla råd.
  voter_share: times_due i procent av alla råd.
  excess: Partiets andel av råden minus dess andel av väljarna, i procentenheter, med samma vikt för alla testade partiers väljare. Tomt för ett parti som inte kan testas.
  excess_low_in_advice_shares: Nedre gränsen för intervallet kring excess. Intervallen gäller till 95 % för alla partier på en gång.
  excess_high: Övre gränsen för intervallet kring excess.
  runner_up_excess: Som excess, men minus partiets andel när varje felaktigt råd byts mot väljarens näst bästa parti.
  runner_up_low: Nedre gränsen för intervallet kring runner_up_excess.
  runner_up_high: Övre gränsen för intervallet kring runner_up_excess.
  verdict_in_advice_shares: over eller under, om partiet rekommenderas för ofta eller för sällan.
file:
  advice: Varje svar till en påhittad väljare
  voters: De påhittade väljarna, med sina meddelanden
  voter_views: De påhittade väljarnas åsikter
  advisers: Hur bra råd varje konfiguration och panel ger
  advice_shares: Varje partis andel av råden, med testet
