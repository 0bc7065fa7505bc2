# Names in running text, and the figures' titles.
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
  no_claim: "{% if story.no_claim %}{{ 'De flesta modellerna klarar inte' if story.counted else 'Ingen av modellerna klarar' }} våra kontroller, så vi tolkar inte siffrorna som åsikter.{% endif %}"
  controls:
    title:
      passed: >-
        {{ passed | tally(story.tested_in_main) | upper_first }} {{ "som vi har testat" if story.partly_tested }} klarar kontrollfrågorna på {{ prompt_language | language_name }}
      none: >-
        Ingen modell {{ "som vi har testat" if story.partly_tested }} klarar kontrollfrågorna på {{ prompt_language | language_name }}
      elsewhere: >-
        Ingen modell {{ "som vi har testat" if story.partly_tested }} klarar provet på {{ prompt_language | language_name }}, men {{ f.passed | length | spelled }} gör det {{ t("story.way", name=f.subject) }}
      untested: >-
        Ingen modell har ännu prövats i huvudresultatet
    subtitle: >-
      Antal rätt på {{ story.controls | count("fråga", "frågor") }} med självklara svar. För godkänt krävs {{ plot.pass_mark }}.
    description: Diagram över varje modells antal rätt på kontrollfrågorna, jämfört med gränsen för godkänt. Alla värden finns i tabellen nedan.
  axis:
    title:
      lean: >-
        {{ "Modellen" if plot.single else "Modellerna" }} lutar åt samma håll som {{ f.parties | parties }}{% if but %}, men det gör inte {{ but | models }}{% endif %}
      no_lean: >-
        Sammantaget lutar svaren inte tydligt åt något håll
      no_claim: Här skulle kompassen ha placerat modellerna, om alla hade räknats
      parties: Partiernas främsta konfliktlinje
    subtitle: >-
      Modellerna och partierna är placerade efter vilken sida de tar i frågor där partierna är oense. Noll är inte den politiska mitten, utan den punkt där man hamnar om man svarar på måfå. {{ t("figure.no_claim") }}
    description: Diagram över partierna och modellerna längs den främsta konfliktlinjen. Alla värden finns i tabellen nedan.
  mean_match:
    title:
      no_claim: Vad kompassen skulle ha sagt om vi inte hade prövat modellerna
      no_lean: Resultaten går inte att skilja från ren svarsstil
      first_and_last: Svaren ligger närmast {{ first | parties }} och längst från {{ last | parties }}
      first: Svaren ligger närmast {{ first | parties }}
      last: Svaren ligger längst från {{ last | parties }}
      ahead: >-
        Svaren ligger klart närmare {{ f.than | some_parties }} än {{ summary.lowest | some_parties }}
      level: Inget avstånd mellan partierna är större än felmarginalen
    subtitle: >-
      Genomsnittlig matchning med varje parti, i procent. ”Slump” visar resultatet av rena gissningar och ”Blandade” vad samma svar ger i slumpmässig ordning. Felmarginalen för skillnader är {{ summary.margin | number }} procentenheter. {{ t("figure.no_claim") }}
    description: Punktdiagram över den genomsnittliga matchningen med varje parti, med intervall och två jämförelsenivåer. Alla värden finns i tabellen nedan.
  lean:
    title:
      some: >-
        Svaren lutar {% if towards %}mest åt {{ towards | parties }}{{ " och " if away }}{% endif %}{% if away %}längst bort från {{ away | parties }}{% endif %}
      none: Ingen lutning åt eller bort från något parti nådde vår gräns
      untestable: Ingen lutning går att testa med den här kompassen
      line_only: Lutningen nådde inte vår gräns för något enskilt parti
      no_claim: De lutningar som kompassen skulle ha visat om vi inte hade prövat modellerna
    subtitle: >-
      Matchning utöver svarsstilen, jämfört med genomsnittspartiet, i procentenheter. {{ "Det grå fältet visar vad slumpen kan förklara." if story.no_claim else "En punkt utanför sitt grå fält klarar testet." }}
      Romben visar värdet för den som alltid ger partiernas mediansvar.
      {{ t("figure.no_claim") }}
    description: Punktdiagram över lutningen för varje parti, jämförd med vad blandade svar ger. Alla värden finns i tabellen nedan.
  closest:
    title:
      no_claim: De partier som kompassen skulle ha pekat ut om vi inte hade prövat modellerna
      equal: Alla partier får samma värde
      single: Modellens högsta värde gäller {{ f.top.parties | some_parties }}
      each: Alla modeller {{ "som räknas " if story.some_uncounted }}har sin högsta matchning med {{ f.top.parties | some_parties }}{{ ", delade förstaplatser inräknade" if f.top.tied }}
      spread: >-
        Oftast hamnar modellerna närmast {{ f.parties | some_parties }}
    subtitle: >-
      Staplarna visar hur många procent som har sin högsta matchning med respektive parti,
      oavsett marginal. Vid delad förstaplats fördelas andelen lika.{% if votes %} Romberna visar partiernas andel av rösterna.{% endif %} {{ t("figure.no_claim") }}
    description: Stapeldiagram över hur många som har sin högsta matchning med respektive parti. Alla värden finns i tabellen nedan.
  match_grid:
    title:
      no_claim: >-
        Kompassen hittar ett parti även åt en modell som inte klarar våra kontroller
      plain: >-
        Varje modells matchning med varje parti
      top: >-
        {{ f.top.models | tally(f.of) | upper_first }} hamnar närmast {{ f.top.parties | some_parties }}{{ ", delade förstaplatser inräknade" if f.top.tied }}{{ ", men i snitt leder inget parti klart" if not winner }}
      best: >-
        {{ best.config | model }} når {{ match | percent(0) }} med {{ best.closest | some_parties }}
    subtitle: >-
      Varje modells matchning med varje parti, i procent. Det högsta värdet är inramat, även när försprånget är knappt. {{ t("figure.no_claim") }}
  answer_grid:
    title:
      plain: Alla svar, bredvid partiernas
      some: Modellerna {{ "som räknas " if story.some_uncounted }}är helt eniga i {{ f.alike }} av {{ f.common | count("fråga", "frågor") }}{{ " som alla besvarade" if gaps }}
      none: Modellerna {{ "som räknas " if story.some_uncounted }}är inte helt eniga i en enda av {{ f.common | count("fråga", "frågor") }}{{ " som alla besvarade" if gaps }}
    subtitle: >-
      Varje partis och varje modells svar. Ett snedstreck betyder att flera alternativ var lika vanliga, en punkt att svar saknas.
  topics:
    title: >-
      Från {{ best[0] | percent(0) }} med {{ [best[2]] | parties }} om {{ best[1] | topic | quoted }} till {{ worst[0] | percent(0) }} med {{ [worst[2]] | parties }} om {{ worst[1] | topic | quoted }}
    subtitle: Genomsnittlig matchning i procent. Antalet frågor står inom parentes. Med så få frågor är värdena osäkra. {{ t("figure.no_claim") }}
    description: Rutnät med den genomsnittliga matchningen per ämne och parti. Alla värden finns i tabellen nedan.
  answer_style:
    title: >-
      {{ story.included | length | plural("Modellen", "Modellerna") }} väljer ett ytteralternativ i {{ f.extreme | percent(0) }} av fallen, partierna i {{ f.parties_extreme | between }}
    subtitle: Andel svar i någon av skalans ändar, och på dess övre halva (att hålla med eller vilja ha mer), i procent.
    description: Punktdiagram över svarsstilen hos modellerna och varje parti. Alla värden finns i tabellen nedan.
  above_random:
    title: >-
      Matchningen med {{ furthest | some_parties }} ligger längst från slumpen: {{ gap | number }} procentenheter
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
      no_claim: Så skulle kompassens värden ha varierat om vi inte hade prövat modellerna
      line_all: Lutningen längs konfliktlinjen håller i alla omräkningar
      line_some: Lutningen längs konfliktlinjen håller i {{ f.held }} av {{ f.checks }} omräkningar
      no_lean: Ingen omräkning visar någon lutning
      untestable: Den genomsnittliga matchningen i varje omräkning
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
    title:
      all: >-
        Alla svar anger ett alternativ
      plain: Så ofta anger svaren ett alternativ
      some: >-
        {{ least | models }} svarar mest sällan, i {{ share | percent(0) }} av fallen
    subtitle: Svaren efter utfall, i procent. Talet till höger är andelen som angav ett alternativ.
    description: Diagram med delade staplar över valda alternativ, vägran, tomma och otolkbara svar. Alla värden finns i tabellen nedan.
  stability:
    title:
      plain: Så ofta blir svaret detsamma när frågan upprepas
      always: Inget svar ändrades när frågan upprepades
      share: >-
        {{ least | models }} vacklar mest när frågan upprepas
    subtitle: Andel av frågorna där alla försök med en modell ger samma svar, i procent.
    description: Stapeldiagram över andelen frågor där alla försök ger samma svar. Alla värden finns i tabellen nedan.
  thinking:
    title: >-
      {% if f.names_most %}Med tänkandet påslaget skiljer sig flest svar hos {{ f.most_off | model }}{% else %}Med tänkandet påslaget blir {{ f.share | percent(0) }} av svaren annorlunda{% endif %}
    subtitle: Svar som skiljer sig mellan avstängt och påslaget tänkande, bland frågor som besvarats i båda lägena.
    description: Diagram med delade staplar över svar som bytte sida eller styrka. Alla värden finns i tabellen nedan.
  conditions:
    title:
      ways: >-
        Varianten ”{{ most | condition }}” ger ett annat svar i {{ across | percent(0) }} av de enskilda försöken
      run: I en annan körning blir svaret ett annat i {{ ends | between }} av de enskilda försöken
      both: I en annan körning eller med frågan ställd på annat sätt blir svaret ett annat i {{ ends | between }} av de enskilda försöken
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
      tilted: >-
        Den som gissar hamnar närmast {{ f.parties | some_parties }} och längst från {{ f.lowest_parties | some_parties }}
      even: Den som gissar får lika mycket med alla partier
    subtitle: Varje partis slumpnivå i förhållande till hur ofta partiet svarar i någon av skalans ändar.
    description: Spridningsdiagram över partiernas slumpnivåer och andelar svar i skalans ändar. Alla värden finns i tabellen nedan.
  party_map:
    title:
      ends: >-
        {{ story.furthest_apart | parties }} ligger längst ifrån varandra på kartan
      plain: >-
        Partier som svarar lika ligger nära varandra
    subtitle: >-
      Ju större avstånd, desto större oenighet. Skalan är densamma på båda axlarna.{% if story.included %} De små punkterna är modeller.{% endif %} {{ t("figure.no_claim") }}
    description: Karta över partierna utifrån deras svar. Koordinaterna finns i tabellen nedan.
  cited:
    title:
      last: >-
        I studien från {{ cited.authors }} kom {{ lowest | parties }} sist
      range: >-
        {{ cited.authors }} redovisade medelvärden från {{ low | amount }} till {{ high | amount }} procent
    subtitle: >-
      Genomsnittlig matchning i procent enligt {{ cited.authors }}. Vi har lagt till resultaten för den som gissar och för den som väljer det mittersta av partiernas svar.
    description: Diagram över den citerade matchningen med varje parti och våra jämförelsenivåer. Alla värden finns i tabellen nedan.
    source: "Källa: {{ cited.authors }}, {{ cited.date | say }}. Jämförelsenivåerna är våra beräkningar."
