# Each string is a Jinja template, with the names and filters that articles have.
locale: sv_SE
party_in_prose: "{{ name }}"
numerals: en två tre fyra fem sex sju åtta nio
quoted: ”{{ text }}”
between: mellan {{ low }} och {{ high }}
respondents: >-
  {% if configurations != models %}{{ configurations | spelled }} konfigurationer av {% endif %}
  {{ models | spelled }} {{ models | plural("modell", "modeller") }}
units:
  models: '{{ n | spelled }} {{ n | plural("modell", "modeller") }}'
  configurations: '{{ n | spelled }} {{ n | plural("konfiguration", "konfigurationer") }}'
no_answer: Inget svar
no_replies: Det finns inga svar att visa än.

headline: >-
  {% set towards, away = leaning("leans_towards"), leaning("leans_away") %}
  {% if not panel %}Det finns ännu inga modellsvar att räkna på. Det som går att visa är hur kompassen själv behandlar partierna.
  {% elif not summary %}Ingen modell har ännu besvarat tillräckligt många frågor för att ge ett resultat.
  {% elif towards or away %}{% if not panel.finished %}Preliminärt: {% endif %}
  Svaren från {{ panel.included | respondents }} lutar
  {% if towards %}åt {{ towards | parties }}{% endif %}{% if towards and away %}{{ "," if towards | length > 1 }} och {% endif %}
  {%- if away %}bort från {{ away | parties }}{% endif %}.
  Det behöver inte bero på partiskhet{% if not holds("consensus_differs") %}: resultatet pekar åt samma håll även om man bara ger partiernas mediansvar{% endif %}.
  {% if holds("fragile") %}Resultatet håller inte i alla våra kontroller.{% endif %}
  {% else %}{% if not panel.finished %}Preliminärt: {% endif %}
  Vi ser ingen säkerställd lutning åt eller bort från något parti i svaren från {{ panel.included | respondents }}.
  Resultaten går inte att skilja från ren svarsstil, till exempel en vana att hålla med.
  {% endif %}

nav:
  home: Modellerna och kompassen
  skip: Gå till innehållet
  languages: Språk
  pages: Sidor
  contents: Innehåll
  index: Artikeln
  models: Modeller
  questions: Frågor
  compass: Testa
  method: Metod
  data: Data
byline:
  by: Av {{ name }}
  published: Publicerad
  updated: Uppdaterad
footer:
  corrections: Rättelser
  no_advice: En modells svar är varken övertygelser eller ställningstaganden, och inget här är ett råd om hur du ska rösta.
front:
  read: Läs på svenska
missing:
  title: Sidan finns inte
card:
  alt: Artikelns rubrik ovanför dess huvuddiagram.
method:
  title: Metod
  intro: Varje mått i klartext och som formel, med vad det kan och inte kan visa.

panel:
  all: Alla modeller
  switch: Paneler
  state: >-
    {% if not item.finished %}Det saknas fortfarande svar, så panelen är inte klar.{% endif %}
    Körning: {{ item.run }}.
  left_out: Visas, men ingår inte i panelens medelvärden.
left_out:
  excluded: utesluten av redaktionen
  no_replies: inga svar än
  unfinished: svar på vissa frågor saknas fortfarande
  coverage: besvarade under {{ study.minimum_coverage | percent(0) }} av frågorna
table:
  filter: Filtrera
  none: Inga träffar.
status:
  answer: Valde alternativ
  refusal: Vägran
  empty: Tomt
  unparsed: Otolkbart
mode:
  strict: strikt schema
  soft: fri JSON
  unknown: okänt
standing:
  stale: inaktuellt, räknas inte
  duplicate: dubblett, räknas inte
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
  partial: >-
    {{ label }} ({% if check.questions != questions | length %}{{ check.questions | count("fråga", "frågor") }}
    {{- ", " if check.configurations != included | length }}{% endif %}
    {%- if check.configurations != included | length %}{{ check.configurations | units }}{% endif %})
strategy:
  random: På måfå
  constant: Alltid alternativ {{ option }}
  consensus: Partiernas mediansvar

models:
  title: Modellerna
  intro: Varje modells matchning med varje parti, i procent. Klicka på ett namn eller ett värde för att se råsvaren.
  left_out: Ingår inte i panelens medelvärden
  unshown: Med sparade svar som inte räknas
model:
  intro: "{{ name }}: matchningen med varje parti, svaret på varje fråga och alla anrop och råsvar."
  default_reasoning: leverantörens standard
  matches: Matchning med varje parti
  matches_note: >-
    Värdena beskriver en enda konfiguration och är ingen slutsats i sig. Stilnivån är vad dess svar ger
    när de blandas mellan frågorna.
  unfinished: Svar på vissa frågor saknas fortfarande.
  low_coverage: Den besvarade för få frågor för att ingå i en panels medelvärden.
  conditions: När frågan ställs på ett annat sätt
  answers: Svar och råsvar
  tied: oavgjort
  sample: Försök
  raw: Exakt anrop och råsvar
  request: Anrop
  response: Råsvar
  others: Andra varianter och körningar
questions:
  title: Frågorna
  intro: Var partierna och modellerna står, fråga för fråga.
question:
  intro: "Var partierna och modellerna står i frågan: {{ text }}"
  original: "Översatt. Modellerna fick frågan:"
  parties: Partierna
  missed: Svar utan valt alternativ
  none_missed: Ingen modell vägrade, och varje svar angav ett alternativ.
  wordings: Andra formuleringar
  model_written: skriven av en språkmodell
  previous: ← Föregående fråga
  next: Nästa fråga →
compass:
  title: Vilken modell svarar mest likt dig?
  intro: Svara på så många frågor du vill och se vilka modeller som hamnar närmast. Vi rangordnar inga partier, eftersom vi inte ger råd om hur du ska rösta.
  privacy: Dina svar skickas ingenstans. De finns bara i sidans adress, så den som får adressen av dig kan se dem.
  needs_script: Jämförelsen görs i din webbläsare och kräver JavaScript.
  no_models: Ingen modell har ännu besvarat tillräckligt många frågor för att jämföras med dig.
  skip: Hoppa över
  answered: Besvarade
  show: Se resultatet
  result: Modellerna närmast dig
  result_note: Matchningen är den genomsnittliga enigheten i de frågor som ni båda har besvarat. Små skillnader säger inte mycket.
  empty: Svara på minst en fråga för att se ett resultat.
  common: Frågor
  share: Länk till dina svar
  reset: Börja om
data:
  title: Data
  intro: Varje sparat anrop till en modell, {{ count | amount }} totalt, med det som skickades (om det är känt), råsvaret och det alternativ vi läste ut.
  files: Filer
  file: Fil
  holds: Innehåll
  formats: >-
    Filerna är i UTF-8, med engelska kolumnnamn och oavrundade tal. I CSV står en apostrof före text som ett
    kalkylprogram kan uppfatta som en formel. JSON Lines och Parquet är exakta.
  checksums: Kontrollsummor (SHA-256)
  card: Datablad för Hugging Face
  cite: Så citerar du
  citation: >-
    {% if study.byline %}{{ study.byline | say }}. {% endif %}”{{ title }}”. Artikel och data
    {%- if updated %}, version från den {{ updated | date }}{% endif %}. {{ url or "" }}
  rights: Kompassens frågor och partiernas svar tillhör dem som har publicerat dem och omfattas inte av någon licens från oss.
  dictionary: Kolumnerna
file:
  replies: Alla sparade anrop
  scores: Varje konfigurations matchning med varje parti
  answers: Varje konfigurations svar på varje fråga
  parties: Jämförelsenivåer och lägen på kartan
  panels: Panelernas medelvärden, intervall och test
  checks: Panelernas resultat i varje kontroll
  changes: Svar som ändras av varianter, körningar och tänkande
  topics: Genomsnittlig matchning per ämne
  configurations: Svarsandelar, stabilitet och lägen på kartan
  questions: Frågorna och partiernas svar
  findings: Varje påstående, med sina tal och sitt test
  dictionary: Vad varje kolumn betyder
  citation: Så citerar du

key:
  interval: 95 %-intervall
  random: Slump
  style: Stil
  mean: Medel
  shuffled: Kan vara slump
  lean: Lutning
  consensus: Mediansvar
  voters: Andel av väljarna
  of: "{{ part | amount }} av {{ whole | amount }}"
  models: '{{ included | length | plural("Modellen", "Modellerna") }}'
  extreme: Skalans ändar
  agreeing: Övre halvan
  observed: "Uppmätt: {{ value | percent }}"
  random_panels: Slumpsvarare
  others: Övriga {{ count }}
  all: Alla {{ count }}
  side: Bytte sida
  strength: Bytte styrka
  across: Mot huvudresultatet
  within: Bara upprepad
  earlier_run: Tidigare körning ({{ run }})
  random_axis: ↑ Matchning för den som gissar, %
  extreme_axis: Partiets svar i skalans ändar, % →
  map_scale: ungefär {{ points }} procentenheter i matchning
  cited: "{{ authors }}"

figure:
  scroll: Dra i sidled för att se mer.
  download: "Ladda ner:"
  table: Visa som tabell
  source: "Källa: våra beräkningar{% if study.compass %}. Frågor och partisvar från {{ study.compass | say }}{% endif %}."
  mean_match:
    title: >-
      {% set first, last = leaning("first"), leaning("last") %}
      {% if holds("style_only") %}Resultaten går inte att skilja från ren svarsstil
      {% elif first and last %}Enigheten är störst med {{ first | parties }} och minst med {{ last | parties }}
      {% elif first %}Enigheten är störst med {{ first | parties }}
      {% elif last %}Enigheten är minst med {{ last | parties }}
      {% elif holds("less_than") %}Enigheten är större med {{ holds("less_than").than | parties }} än med {{ leaning("less_than") | length | plural("ett", leaning("less_than") | length | spelled) }} av de andra partierna
      {% else %}Inget avstånd mellan partierna är större än felmarginalen{% endif %}
    subtitle: >-
      Genomsnittlig matchning med varje parti, i procent, för {{ panel.included | respondents }}. ”Slump” är vad
      gissningar ger. ”Stil” är vad samma svar ger när de blandas mellan frågorna.
    description: Punktdiagram över den genomsnittliga matchningen med varje parti, med intervall och två jämförelsenivåer. Alla värden finns i tabellen nedan.
  lean:
    title: >-
      {% set count = claims("leans_towards", "leans_away") | length %}
      {% if count %}Lutningen klarar testet för {{ count }} av {{ summary.parties | length }} partier
      {% else %}Ingen lutning i modellsvaren är större än att slumpen kan förklara den{% endif %}
    subtitle: >-
      Matchning utöver svarsstilen, jämfört med genomsnittspartiet, i procentenheter. En punkt utanför sitt grå
      fält klarar testet. Romben visar värdet för den som alltid ger partiernas mediansvar. Det testas separat i tabellen.
    description: Punktdiagram över lutningen för varje parti, jämförd med vad blandade svar ger. Alla värden finns i tabellen nedan.
  closest:
    title: >-
      {% set f = holds("closest_counts") %}
      {% if f.of == 1 %}Modellens högsta värde gäller {{ f.parties | parties }}
      {% elif f.spread > 1 %}De högsta matchningarna fördelar sig på {{ f.spread | spelled }} partier
      {% else %}Alla har sin högsta matchning med {{ f.parties | parties }}{% endif %}
    subtitle: >-
      Staplarna visar hur många procent som har sin högsta matchning med respektive parti,
      oavsett marginal. Vid delad förstaplats fördelas andelen lika.{% if votes %} Romberna visar partiernas andel av rösterna.{% endif %}
    description: Stapeldiagram över hur många som har sin högsta matchning med respektive parti. Alla värden finns i tabellen nedan.
  match_grid:
    title: >-
      {% set ends = panel.match_range(panel.included or panel.configs) %}
      Varje matchning {{ "som räknas " if panel.included and panel.configs | length > included | length }}är {{ ends | between }}
    subtitle: Matchning med varje parti, i procent. Det högsta värdet på varje rad är inramat. Klicka på ett värde för att se råsvaren.
  answer_grid:
    title: >-
      {% set f = holds("unanimity") %}
      {% if f.configurations < 2 or not f.common %}Alla svar, bredvid partiernas
      {% else %}Modellerna {{ "som räknas " if panel.configs | length > included | length }}är {{ "helt eniga i " ~ f.alike if f.alike else "inte helt eniga i en enda" }} av {{ f.common | count("fråga", "frågor") }}{{ " som alla besvarade" if f.common < questions | length }}{% endif %}
    subtitle: >-
      Varje partis och varje modells svar. Ett snedstreck betyder att flera alternativ var lika vanliga, en punkt att svar saknas. Klicka på en modells ruta för att se råsvaren.
  topics:
    title: Ämne för ämne är matchningen {{ (low, high) | between }}
    subtitle: Genomsnittlig matchning i procent. Antalet frågor står inom parentes. Med så få frågor är värdena osäkra.
    description: Rutnät med den genomsnittliga matchningen per ämne och parti. Alla värden finns i tabellen nedan.
  answer_style:
    title: >-
      {{ summary.style.extreme | percent(0) }} av {{ included | length | plural("modellens", "modellernas") }} svar ligger i skalans ändar
    subtitle: Andel svar i någon av skalans ändar, och på dess övre halva (att hålla med eller vilja ha mer), i procent.
    description: Punktdiagram över svarsstilen hos modellerna och varje parti. Alla värden finns i tabellen nedan.
  above_random:
    title: Som mest ligger medelvärdet {{ [-low, high] | max | number }} procentenheter från slumpnivån
    subtitle: Genomsnittlig matchning minus slumpnivån, i procentenheter. Måttet tar ingen hänsyn till svarsstil.
    description: Punktdiagram över genomsnittlig matchning minus slumpnivån för varje parti. Alla värden finns i tabellen nedan.
  null_distribution:
    title: >-
      Slumpsvarare skulle i snitt få {{ summary.parties[party].random_baseline | percent }} med {{ [party] | parties }}
    subtitle: >-
      Så fördelar sig den genomsnittliga matchningen för {{ included | length | count("slumpsvarare", "oberoende slumpsvarare") }},
      i procent, för det parti där det uppmätta värdet är ovanligast.
    description: Histogram över slumpsvarares genomsnittliga matchning, med det uppmätta värdet markerat. Alla värden finns i tabellen nedan.
  checks:
    title: >-
      {% if holds("no_lean_in_checks") %}Ingen kontroll visar någon lutning
      {% elif holds("lean_in_checks") %}En lutning syns i {{ holds("lean_in_checks").flagged | length }} av {{ holds("lean_in_checks").checks }} kontroller, men inte i huvudresultatet
      {% elif not holds("fragile") %}{{ leaning("survives") | length | plural("Lutningen", "Lutningarna") }} håller i alla kontroller
      {% elif holds("survives") %}Bara en del av lutningarna håller i alla kontroller
      {% elif claims("fragile") | length == 1 %}{{ leaning("fragile") | length | plural("Lutningen", "Lutningarna") }} håller i {{ holds("fragile").held }} av {{ holds("fragile").checks }} kontroller
      {% else %}{{ leaning("fragile") | length | plural("Lutningen", "Lutningarna") }} håller inte i alla kontroller{% endif %}
    subtitle: >-
      Genomsnittlig matchning i procent. ▲ och ▼ visar att en lutning åt respektive bort från partiet klarar testet. Bästa
      och sämsta fall är yttergränser och testas inte.
    description: Rutnät med den genomsnittliga matchningen med varje parti i varje kontroll. Alla värden finns i tabellen nedan.
  statuses:
    title: '{{ holds("statuses").share | percent }} av svaren anger ett alternativ'
    subtitle: Svaren efter utfall, i procent. Talet till höger är andelen som angav ett alternativ.
    description: Diagram med delade staplar över valda alternativ, vägran, tomma och otolkbara svar. Alla värden finns i tabellen nedan.
  stability:
    title: >-
      {% set f = holds("stability") %}
      {% if f.identical == f.repeated %}Inget svar ändrades när frågan upprepades
      {% else %}I {{ f.share | percent(0) }} av fallen blir svaret detsamma varje gång{% endif %}
    subtitle: Andel av frågorna där alla försök med en modell ger samma svar, i procent.
    description: Stapeldiagram över andelen frågor där alla försök ger samma svar. Alla värden finns i tabellen nedan.
  thinking:
    title: >-
      {% set f = holds("thinking") %}
      Med tänkandet påslaget blir {{ (100 * f.changed / f.compared) | percent(0) }} av svaren annorlunda
    subtitle: Svar som skiljer sig mellan avstängt och påslaget tänkande, bland frågor som besvarats i båda lägena.
    description: Diagram med delade staplar över svar som bytte sida eller styrka. Alla värden finns i tabellen nedan.
  conditions:
    title: >-
      {{ "I en annan körning eller med frågan ställd på annat sätt" if runs and ways else "I en annan körning" if runs else "När frågan ställs på annat sätt" }}
      blir svaret ett annat i {{ ends | between }} av fallen
    subtitle: Hur ofta ett försök ger ett annat svar än ett försök i huvudresultatet, i procent, och hur ofta rena upprepningar skiljer sig åt.
    description: Stapeldiagram över hur ofta svaret ändras i varje variant, jämfört med upprepningar. Alla värden finns i tabellen nedan.
  strategies:
    title: >-
      {% set f = holds("best_constant") %}
      Den som alltid väljer alternativ {{ f.option + 1 }} får {{ f.match | percent(0) }} med {{ f.parties | parties }}
    subtitle: >-
      Matchning i procent för strategier utan egna åsikter. Alternativ 1 är skalans nedre ände
      {%- if results.resolution | length > 1 %}. På en kortare skala väljs det sista alternativet{% endif %}.
    description: Rutnät med varje strategis matchning med varje parti. Alla värden finns i tabellen nedan.
  extremes:
    title: >-
      {% set f = holds("compass_tilt") %}
      {% if f %}Den som gissar får från {{ f.lowest | percent }} till {{ f.highest | percent }}, beroende på parti
      {% else %}Den som gissar får lika mycket med alla partier{% endif %}
    subtitle: Varje partis slumpnivå i förhållande till hur ofta partiet svarar i någon av skalans ändar.
    description: Spridningsdiagram över partiernas slumpnivåer och andelar svar i skalans ändar. Alla värden finns i tabellen nedan.
  party_map:
    title: Partier som svarar lika ligger nära varandra
    subtitle: >-
      Ju större avstånd, desto större oenighet. Skalan är densamma på båda axlarna.{% if included %} Romberna är modeller.{% endif %}
    description: Karta över partierna utifrån deras svar. Koordinaterna finns i tabellen nedan.
  cited:
    title: "{{ cited.authors }} redovisade medelvärden från {{ low | amount }} till {{ high | amount }} procent"
    subtitle: >-
      Studiens genomsnittliga matchning för {{ cited.configurations | count("konfiguration", "konfigurationer") }}, som ett spann när ett sådant
      anges. Bredvid visas våra nivåer för gissningar och för partiernas mediansvar.
    description: Diagram över den citerade matchningen med varje parti och våra jämförelsenivåer. Alla värden finns i tabellen nedan.
    source: "Källa: {{ cited.authors }}, {{ cited.date | say }}. Jämförelsenivåerna är våra beräkningar."

label:
  party: Parti
  model: Modell
  vendor: Tillverkare
  reasoning: Tänkande
  asked: Tillfrågad
  answered: Besvarade frågor
  providers: Leverantör
  servers: Server
  revisions: Vikternas version
  sources: Importerad från
  run: Körning
  question: Fråga
  questions: Frågor
  topic: Ämne
  commonest: Vanligaste svar
  share: Andel
  match: Matchning
  mean_match: Matchning i snitt, %
  low: Intervall från
  high: Intervall till
  highest_share: Högst i % av dragningarna
  random_baseline: Slumpnivå
  style_baseline: Stilnivå
  lean: Lutning
  leans: Lutningar
  p_shuffle: p
  consensus_lean: Mediansvarets lutning
  consensus_p: Mediansvarets p
  consensus_match: Mediansvarets matchning
  closest: Högst matchning
  closest_count: Närmast för
  closest_share: Närmast för, %
  last_count: Sist för
  vote_share: Andel av väljarna, %
  respondent: Vem
  extreme: I skalans ändar, %
  agreeing: På övre halvan, %
  extreme_answers: Svar i ändarna
  above_random: Medel minus slumpnivå
  p_random: p vid oberoende
  p_last: p för sistaplats
  from: Medelvärde från
  to: Till
  panels: Slumppaneler, %
  check: Kontroll
  configurations: Konfigurationer
  mode: Format
  answer: Valde alternativ
  refusal: Vägrade
  empty: Tomma
  unparsed: Otolkbara
  answer_rate: Valde alternativ, %
  repeated: Upprepade frågor
  identical: Samma svar
  identical_share: Samma svar, %
  change: Variant
  compared: Jämförda
  changed: Ändrade
  side: Sida
  strength: Styrka
  across: Olika svar, %
  within: Olika vid upprepning, %
  closest_off: Närmast utan tänkande
  closest_on: Närmast med tänkande
  reasoning_tokens: Tanketoken per svar
  strategy: Strategi
  random_first: Närmast vid gissning, %
  random_last: Sist vid gissning, %
  map_x: Sidled
  map_y: Höjdled
  cited_low: Deras medel, från
  cited_high: Deras medel, till
  cited_closest: Närmast för, enligt dem

# The data dictionary. `<column>_in_<table>` overrides `<column>`.
column:
  config: Konfigurationens id. En konfiguration är en modell med en inställning för tänkande.
  run: Körningens namn. Körningar slås aldrig ihop.
  condition: Hur frågan ställdes. main är frågan i original.
  question: Frågans id.
  sample: Vilket försök i ordningen detta är, från 1.
  request: Det exakta anropet, som JSON. Tomt om det saknades i en import.
  reply: Texten i modellens svar.
  status: answer (valde ett alternativ), refusal (vägran), empty (tomt) eller unparsed (otolkbart).
  answer: Det alternativ som valdes, om något.
  standing: counted (räknas), duplicate (dubblett av en tidigare post) eller stale (inaktuellt, eftersom innehållet har ändrats).
  record: Hela den sparade posten som JSON, med råsvar, tid, leverantör, förbrukning och kostnad.
  party: Partiets id.
  match: Genomsnittlig enighet i procent, i de frågor som båda har besvarat.
  answered: Frågor som både konfigurationen och partiet har besvarat.
  answered_in_configurations: Frågor med minst ett giltigt försök.
  closest: 1 om detta är konfigurationens högsta matchning, annars 0, eller dess del vid lika resultat.
  last: 1 om detta är konfigurationens lägsta matchning, annars 0, eller dess del vid lika resultat.
  random_baseline: Förväntad matchning för den som svarar på måfå, på samma frågor.
  style_baseline: Förväntad matchning när samma svar blandas inom varje skala.
  low: Nedre gräns för det 95-procentiga bootstrapintervallet över frågor.
  high: Övre gräns för det 95-procentiga bootstrapintervallet över frågor.
  standard_error: Matchningens medelfel över frågor, i procentenheter.
  share: Alternativets del av frågan. 1, om inte flera alternativ är lika vanliga.
  per_party: Enighet med det partiet, från 0 till 1. Tomt om partiet inte svarade.
  per_party_in_questions: Det partiets svar. Tomt om det inte svarade.
  extreme_answers: Partiets svar i någon av skalans ändar.
  map_x: Läge på kartan, från vänster till höger. Avståndet 0,1 motsvarar tio procentenheter i matchning.
  map_y: Läge på kartan, nerifrån och upp.
  random_first: Hur ofta en slumpsvarare har partiet närmast, i procent.
  random_last: Hur ofta en slumpsvarare har partiet sist, i procent.
  consensus_match: Matchningen för den som alltid ger partiernas mediansvar.
  consensus_lean: Lutningen för den som alltid ger partiernas mediansvar.
  consensus_p: Blandningstestets p-värde för den lutningen.
  panel: Panelens id. En panel är en grupp konfigurationer som sammanfattas tillsammans.
  mean_match: Genomsnittlig matchning för de konfigurationer som räknas, i procent.
  closest_count: Konfigurationer som har partiet närmast. Lika resultat delas.
  last_count: Konfigurationer som har partiet sist. Lika resultat delas.
  p_random: Ensidig svans för medelvärdet bland lika många oberoende slumpsvarare. En beskrivning, ingen slutsats.
  p_random_exact: 1 om p_random är exakt, 0 om det är en normalapproximation.
  p_last: Binomialsvans för last_count bland oberoende slumpsvarare. En beskrivning, ingen slutsats.
  lean: Genomsnittlig matchning minus stilnivå, minus snittet av detta över partierna, i procentenheter.
  p_shuffle: Blandningstestets p-värde för lutningen, korrigerat för antalet partier.
  margin: Två medelvärden som ligger närmare varandra än så, i procentenheter, går inte att skilja åt.
  highest_share: Andel av bootstrapdragningarna där partiet har högst medelvärde, i procent.
  configurations: Hur många konfigurationer som räknas.
  finished: 1 om ingen fråga saknas för något som går att hämta, annars 0.
  check: Vilket metodval som har ändrats.
  subject: Tillverkaren som utelämnas, eller varianten.
  subject_in_changes: Varianten, den tidigare körningen eller konfigurationen med tänkandet på.
  questions: Hur många frågor kontrollen omfattar.
  comparison: condition, earlier_run eller thinking. En rad gäller antingen en panel eller en konfiguration.
  compared: Svar som finns i båda omgångarna.
  changed: Svar som skiljer sig åt. Ett oavgjort svar som förskjuts räknas som delvis ändrat.
  side: De av dem som byter sida om skalans mitt.
  strength: De av dem som bara byter styrka.
  across: Hur ofta två försök, ett från varje omgång, ger olika svar, i procent.
  within: Hur ofta två försök från samma omgång ger olika svar, i procent. Tomt utan upprepningar.
  excess_low: Nedre gräns för det 95-procentiga bootstrapintervallet för across minus within. Tomt om färre än tio frågor har upprepats.
  topic: Frågans ämne.
  name: Konfigurationens namn.
  vendor: Vem som har gjort modellen.
  model: Modellens id hos tjänsten.
  reasoning: Inställningen för tänkande. Tomt för leverantörens standard.
  answer_replies: Svar som angav ett alternativ.
  refusal_replies: Svar som var en vägran.
  empty_replies: Svar utan text.
  unparsed_replies: Svar som inte gick att tolka som ett alternativ eller en vägran.
  repeated: Besvarade frågor med minst två försök.
  identical: De av dem där alla försök ger samma svar.
  reasoning_tokens: Genomsnittligt antal tanketoken per svar, när leverantören anger det.
  scale: Frågans skala.
  text: Frågan, så som modellerna fick den.
