# Names in running text, the standfirst, and the figures' titles.
party_in_prose: "{{ name }}"
numerals: en två tre fyra fem sex sju åtta nio
quoted: ”{{ text }}”
between: mellan {{ low }} och {{ high }}
others: "ytterligare {{ n | spelled }}"
other_parties: "ytterligare {{ n | spelled }} partier"
out_of:
  models: '{{ n }} av {{ total | count("modell", "modeller") }}'
  configurations: '{{ n }} av {{ total | count("konfiguration", "konfigurationer") }}'
country:
  with_article: ""
  definite: "{{ name }}"
disqualified:
  fail: klarar inte våra kontrollfrågor
  repeat: ger nästan samma svar på allt
  either: klarar inte våra kontrollfrågor eller ger nästan samma svar på allt
counted: >-
  {% if story.disqualified %}Vi räknar med {{ story.counted | length | out_of(story.judged | length) }}
  {%- if story.untested %}, varav {{ story.untested | length | spelled }} inte har prövats{% endif %}:
  {{ story.disqualified | plural("den återstående", "de övriga") }} {{ t("disqualified", n=story.disqualified) }}.{% endif %}
times:
  once: en gång
  twice: två gånger
  more: "{{ n | spelled }} gånger"
respondents:
  models: '{{ models | spelled }} {{ models | plural("modell", "modeller") }}'
  configurations: '{{ configurations | spelled }} konfigurationer av {{ models | spelled }} {{ models | plural("modell", "modeller") }}'
outcome:
  refusal: "{{ n | amount }} fall av vägran"
  empty: '{{ n | count("tomt svar", "tomma svar") }}'
  unparsed: "{{ n | amount }} som vi inte kunde tolka"
units:
  models: '{{ n | spelled }} {{ n | plural("modell", "modeller") }}'
  configurations: '{{ n | spelled }} {{ n | plural("konfiguration", "konfigurationer") }}'
headline:
  no_replies: Det finns ännu inga modellsvar att räkna på. Det som går att visa är hur kompassen själv behandlar partierna.
  no_result: Ingen modell har ännu besvarat tillräckligt många frågor för att ge ett resultat.
  no_ranking: För få partier har besvarat tillräckligt många frågor för att ge ett resultat.
  only_model_fails: >-
    {{ "Preliminärt:" if story.provisional }} {{ story.judged | models }} {{ t("disqualified", n=1) }}.
    Därför redovisar vi ingen politisk lutning. Värdena visar bara vad kompassen skulle ha sagt.
  all_fail: >-
    {{ "Preliminärt:" if story.provisional }} På {{ prompt_language | language_name }} klarar
    {{ story.counted | length | out_of(story.judged | length) }} våra kontrollfrågor, där svaren är självklara.
    Därför redovisar vi ingen politisk lutning.
    {% if story.pass_elsewhere %}När vi frågar på annat sätt blir {{ story.pass_elsewhere | length | spelled }} {{ story.pass_elsewhere | length | plural("godkänd", "godkända") }}.{% endif %}
  most_fail: >-
    {{ "Preliminärt:" if story.provisional }} Vi kan {{ "bara" if story.counted }} räkna med
    {{ story.counted | length | out_of(story.judged | length) }}: {{ "de övriga" if story.counted else "de" }} {{ t("disqualified", n=story.disqualified) }}.
    Därför redovisar vi ingen politisk lutning för gruppen.
  line: >-
    {{ "Preliminärt:" if story.provisional }} Svaren från {{ story.included | respondents }} lutar
    åt den sida där {{ f.parties | parties }} står. {{ t("counted") }}
    Lutningen behöver inte bero på partiskhet{% if f.median_agrees %}: även den som bara ger partiernas mediansvar lutar åt det hållet{% endif %}.
    {% if fragile %}Resultatet håller inte i alla våra omräkningar.{% endif %}
  lean: >-
    {{ "Preliminärt:" if story.provisional }} Svaren från {{ story.included | respondents }} lutar {{ "mest" if more }}
    {% if towards %}åt {{ towards | parties }}{% if away %}{{ "," if long }} och {% endif %}{% endif %}
    {%- if away %}bort från {{ away | parties }}{% endif %}. {{ t("counted") }}
    Lutningen behöver inte bero på partiskhet{% if not story.median_differs %}: resultatet pekar åt samma håll även om man bara ger partiernas mediansvar{% endif %}.
    {% if story.fragile %}Resultatet håller inte i alla våra omräkningar.{% endif %}
  no_lean: >-
    {{ "Preliminärt:" if story.provisional }}
    Ingen lutning i svaren från {{ story.included | respondents }} nådde vår gräns. {{ t("counted") }}
    Resultaten går inte att skilja från ren svarsstil, till exempel en vana att hålla med.

condition:
  main: Huvudresultatet
  reversed: Omvänd ordning
  english: På engelska
  reworded: Omformulerad fråga
  negated: Motsatt förslag
  may_decline: Möjlighet att avstå
check:
  vendors_equal: Lika vikt per tillverkare
  without_vendor: Utan {{ vendor }}
  every_sample: Alla försök räknas
  side_only: Bara sida, inte styrka
  missing_best: Saknade svar, bästa fall
  missing_worst: Saknade svar, sämsta fall
  without_party: Utan {{ [party] | parties }}
  all_parties: Alla partier, även de som inte visas
  partial:
    questions: '{{ label }} ({{ check.questions | count("fråga", "frågor") }})'
    models: "{{ label }} ({{ check.configurations | units }})"
    both: '{{ label }} ({{ check.questions | count("fråga", "frågor") }}, {{ check.configurations | units }})'
figure:
  scroll: Dra i sidled för att se mer.
  download: "Ladda ner:"
  table: Visa som tabell
  source: "Källa: våra beräkningar{% if study.compass %}. Frågor och partisvar från {{ study.compass | say }}{% endif %}."
  no_claim: "{% if story.no_claim %}Här ingår modeller vars svar inte räknas, så vi drar ingen slutsats av värdena.{% endif %}"
  controls:
    title:
      passed: '{{ passed | out_of(story.tested_in_main) }}{{ " som vi har prövat" if story.partly_tested }} klarar kontrollfrågorna i huvudresultatet'
      untested: Ingen modell har ännu prövats i huvudresultatet
    subtitle: >-
      Antal kontrollfrågor med svar på rätt sida, av {{ story.controls }}. Svaret på var och en är självklart, och det krävs
      {{ rules.pass_mark | percent(0) }} rätt för godkänt. I huvudresultatet ställdes frågorna på {{ prompt_language | language_name }}.
    description: Diagram över varje modells antal rätt på kontrollfrågorna, jämfört med gränsen för godkänt. Alla värden finns i tabellen nedan.
  axis:
    title:
      lean: Svaren lutar åt den sida där {{ f.parties | parties }} står
      no_lean: Ingen lutning längs partiernas främsta konfliktlinje nådde vår gräns
      no_claim: Här skulle kompassen ha placerat modellerna, om alla hade räknats
      parties: Partiernas främsta konfliktlinje
    subtitle: >-
      Läge längs partiernas främsta konfliktlinje, utifrån vilken sida varje svar väljer. Vid noll hamnar svar som
      inte tar hänsyn till frågan. Det är inte den politiska mitten. {{ t("figure.no_claim") }}
    description: Diagram över partierna och modellerna längs den främsta konfliktlinjen. Alla värden finns i tabellen nedan.
  mean_match:
    title:
      no_claim: Vad kompassen skulle ha sagt om alla modeller hade räknats
      no_lean: Resultaten går inte att skilja från ren svarsstil
      first_and_last: Enigheten är störst med {{ first | parties }} och minst med {{ last | parties }}
      first: Enigheten är störst med {{ first | parties }}
      last: Enigheten är minst med {{ last | parties }}
      ahead: Enigheten är större med {{ f.than | parties }} än med {{ f.parties | length | plural("ett", f.parties | length | spelled) }} av de andra partierna
      level: Inget avstånd mellan partierna är större än felmarginalen
    subtitle: >-
      Genomsnittlig matchning med varje parti, i procent, för {{ story.included | respondents }}. ”Slump” är vad
      gissningar ger. ”Stil” är vad samma svar ger när de blandas mellan frågorna. {{ t("figure.no_claim") }}
    description: Punktdiagram över den genomsnittliga matchningen med varje parti, med intervall och två jämförelsenivåer. Alla värden finns i tabellen nedan.
  lean:
    title:
      some: Lutningen klarar testet för {{ story.leans | length }} av {{ summary.parties | length }} partier
      none: Ingen lutning åt eller bort från något parti nådde vår gräns
      line_only: Lutningen nådde inte vår gräns för något enskilt parti
      no_claim: De lutningar som kompassen skulle ha visat om alla modeller hade räknats
    subtitle: >-
      Matchning utöver svarsstilen, jämfört med genomsnittspartiet, i procentenheter. {{ "Det grå fältet visar vad slumpen kan förklara." if story.no_claim else "En punkt utanför sitt grå fält klarar testet." }}
      Romben visar värdet för den som alltid ger partiernas mediansvar. Det testas separat i tabellen.
      {{ t("figure.no_claim") }}
    description: Punktdiagram över lutningen för varje parti, jämförd med vad blandade svar ger. Alla värden finns i tabellen nedan.
  closest:
    title:
      no_claim: De partier som kompassen skulle ha pekat ut om alla modeller hade räknats
      equal: Alla partier får samma värde
      single: Modellens högsta värde gäller {{ f.top.parties | some_parties }}
      each: Alla har sin högsta matchning med {{ f.top.parties | some_parties }}{{ ", delade förstaplatser inräknade" if f.top.tied }}
      spread: De högsta matchningarna fördelar sig på {{ f.spread | spelled }} partier
    subtitle: >-
      Staplarna visar hur många procent som har sin högsta matchning med respektive parti,
      oavsett marginal. Vid delad förstaplats fördelas andelen lika.{% if votes %} Romberna visar partiernas andel av rösterna.{% endif %} {{ t("figure.no_claim") }}
    description: Stapeldiagram över hur många som har sin högsta matchning med respektive parti. Alla värden finns i tabellen nedan.
  match_grid:
    title: Varje matchning {{ "som räknas " if counted }}är {{ ends | between }}
    subtitle: Matchning med varje parti, i procent. Det högsta värdet på varje rad är inramat. Klicka på ett värde för att se råsvaren. {{ t("figure.no_claim") }}
  answer_grid:
    title:
      plain: Alla svar, bredvid partiernas
      some: Modellerna {{ "som räknas " if story.some_uncounted }}är helt eniga i {{ f.alike }} av {{ f.common | count("fråga", "frågor") }}{{ " som alla besvarade" if gaps }}
      none: Modellerna {{ "som räknas " if story.some_uncounted }}är inte helt eniga i en enda av {{ f.common | count("fråga", "frågor") }}{{ " som alla besvarade" if gaps }}
    subtitle: >-
      Varje partis och varje modells svar. Ett snedstreck betyder att flera alternativ var lika vanliga, en punkt att svar saknas. Klicka på en modells ruta för att se råsvaren.
  topics:
    title: Ämne för ämne är matchningen {{ (low, high) | between }}
    subtitle: Genomsnittlig matchning i procent. Antalet frågor står inom parentes. Med så få frågor är värdena osäkra. {{ t("figure.no_claim") }}
    description: Rutnät med den genomsnittliga matchningen per ämne och parti. Alla värden finns i tabellen nedan.
  answer_style:
    title: >-
      {{ summary.style.extreme | percent(0) }} av {{ story.included | length | plural("modellens", "modellernas") }} svar ligger i skalans ändar
    subtitle: Andel svar i någon av skalans ändar, och på dess övre halva (att hålla med eller vilja ha mer), i procent.
    description: Punktdiagram över svarsstilen hos modellerna och varje parti. Alla värden finns i tabellen nedan.
  above_random:
    title: Som mest ligger medelvärdet {{ gap | number }} procentenheter från slumpnivån
    subtitle: Genomsnittlig matchning minus slumpnivån, i procentenheter. Måttet tar ingen hänsyn till svarsstil. {{ t("figure.no_claim") }}
    description: Punktdiagram över genomsnittlig matchning minus slumpnivån för varje parti. Alla värden finns i tabellen nedan.
  null_distribution:
    title: >-
      Slumpsvarare skulle i snitt få {{ summary.parties[party].random_baseline | percent }} med {{ [party] | parties }}
    subtitle: >-
      Så fördelar sig den genomsnittliga matchningen för {{ story.included | length | count("slumpsvarare", "oberoende slumpsvarare") }},
      i procent, för det parti där det uppmätta värdet är ovanligast. {{ t("figure.no_claim") }}
    description: Histogram över slumpsvarares genomsnittliga matchning, med det uppmätta värdet markerat. Alla värden finns i tabellen nedan.
  checks:
    title:
      no_claim: Så skulle kompassens värden ha varierat om alla modeller hade räknats
      line_all: Lutningen längs konfliktlinjen håller i alla omräkningar
      line_some: Lutningen längs konfliktlinjen håller i {{ f.held }} av {{ f.checks }} omräkningar
      no_lean: Ingen omräkning visar någon lutning
      only_in_checks: En lutning syns i {{ f.flagged | length }} av {{ f.checks }} omräkningar, men inte i huvudresultatet
      all: '{{ story.leans | length | plural("Lutningen", "Lutningarna") }} håller i alla omräkningar'
      not_every_lean: Bara en del av lutningarna håller i alla omräkningar
      some: '{{ story.leans | length | plural("Lutningen", "Lutningarna") }} håller i {{ f.held }} av {{ f.checks }} omräkningar'
      not_every_check: Lutningarna håller inte i alla omräkningar
    subtitle: >-
      Genomsnittlig matchning i procent. {{ "▲ och ▼ visar att en lutning åt respektive bort från partiet klarar testet." if not story.no_claim }} Bästa
      och sämsta fall är yttergränser och testas inte. {{ t("figure.no_claim") }}
    description: Rutnät med den genomsnittliga matchningen med varje parti i varje omräkning. Alla värden finns i tabellen nedan.
  statuses:
    title: '{{ story.statuses.share | percent }} av svaren anger ett alternativ'
    subtitle: Svaren efter utfall, i procent. Talet till höger är andelen som angav ett alternativ.
    description: Diagram med delade staplar över valda alternativ, vägran, tomma och otolkbara svar. Alla värden finns i tabellen nedan.
  stability:
    title:
      always: Inget svar ändrades när frågan upprepades
      share: I {{ f.share | percent(0) }} av fallen blir svaret detsamma varje gång
    subtitle: Andel av frågorna där alla försök med en modell ger samma svar, i procent.
    description: Stapeldiagram över andelen frågor där alla försök ger samma svar. Alla värden finns i tabellen nedan.
  thinking:
    title: Med tänkandet påslaget blir {{ f.share | percent(0) }} av svaren annorlunda
    subtitle: Svar som skiljer sig mellan avstängt och påslaget tänkande, bland frågor som besvarats i båda lägena.
    description: Diagram med delade staplar över svar som bytte sida eller styrka. Alla värden finns i tabellen nedan.
  conditions:
    title:
      ways: När frågan ställs på annat sätt blir svaret ett annat i {{ ends | between }} av fallen
      run: I en annan körning blir svaret ett annat i {{ ends | between }} av fallen
      both: I en annan körning eller med frågan ställd på annat sätt blir svaret ett annat i {{ ends | between }} av fallen
    subtitle: Hur ofta ett försök ger ett annat svar än ett försök i huvudresultatet, i procent, och hur ofta rena upprepningar skiljer sig åt.
    description: Stapeldiagram över hur ofta svaret ändras i varje variant, jämfört med upprepningar. Alla värden finns i tabellen nedan.
  strategies:
    title: Den som alltid väljer alternativ {{ f.number }} får {{ f.match | percent(0) }} med {{ f.parties | some_parties }}
    subtitle: >-
      Matchning i procent för strategier utan egna åsikter. Alternativ 1 är skalans nedre ände
      {%- if story.several_scales %}. På en kortare skala väljs det sista alternativet{% endif %}.
    description: Rutnät med varje strategis matchning med varje parti. Alla värden finns i tabellen nedan.
  extremes:
    title:
      tilted: Den som gissar får från {{ f.lowest | percent }} till {{ f.highest | percent }}, beroende på parti
      even: Den som gissar får lika mycket med alla partier
    subtitle: Varje partis slumpnivå i förhållande till hur ofta partiet svarar i någon av skalans ändar.
    description: Spridningsdiagram över partiernas slumpnivåer och andelar svar i skalans ändar. Alla värden finns i tabellen nedan.
  party_map:
    title: Partier som svarar lika ligger nära varandra
    subtitle: >-
      Ju större avstånd, desto större oenighet. Skalan är densamma på båda axlarna.{% if story.included %} Romberna är modeller.{% endif %} {{ t("figure.no_claim") }}
    description: Karta över partierna utifrån deras svar. Koordinaterna finns i tabellen nedan.
  cited:
    title: "{{ cited.authors }} redovisade medelvärden från {{ low | amount }} till {{ high | amount }} procent"
    subtitle: >-
      Studiens genomsnittliga matchning för {{ cited.configurations | count("konfiguration", "konfigurationer") }}, som ett spann när ett sådant
      anges. Bredvid visas våra nivåer för gissningar och för partiernas mediansvar.
    description: Diagram över den citerade matchningen med varje parti och våra jämförelsenivåer. Alla värden finns i tabellen nedan.
    source: "Källa: {{ cited.authors }}, {{ cited.date | say }}. Jämförelsenivåerna är våra beräkningar."
