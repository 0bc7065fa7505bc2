# Each string is a Jinja template, with the names and filters that articles have.
locale: sv_SE
no_answer: Inget svar
no_replies: Det finns inga svar att visa än.

nav:
  home: Modellerna och kompassen
  skip: Gå till innehållet
  languages: Språk
  pages: Sidor
  contents: Innehåll
  index: Artikeln
  evidence: Underlag
  models: Modeller
  questions: Frågor
  compare: Jämför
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
  more: Mer om metoden
  how: Så testar vi det
  match: Så räknas matchningen
# In the sentences that open a model's page, these words become links to the method.
term:
  controls: kontrollfrågorna
  line: främsta konfliktlinje
  match: matchning
  apart: skiljer sig

panel:
  all: Alla modeller
  switch: Paneler
  state: >-
    {% if not item.finished %}Det saknas fortfarande svar, så panelen är inte klar.{% endif %}
    Körning: {{ item.run }}.
  left_out: Visas, men räknas inte in i panelens resultat.
unranked:
  coverage: "Visas men rangordnas inte, eftersom under {{ study.minimum_coverage | percent(0) }} av frågorna är besvarade:"
  not_shown: "Visas men rangordnas inte, enligt redaktionens val:"
left_out:
  excluded: utesluten av redaktionen
  no_replies: inga svar än
  failed: klarade inte kontrollfrågorna
  no_position: ger nästan samma svar hela tiden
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
  free: utan schema
  unknown: okänt
standing:
  stale: inaktuellt, räknas inte
  duplicate: dubblett, räknas inte
  replaced: avbrutet och ersatt av ett nytt svar, räknas inte
models:
  title: Modellerna
  intro: Varje modells matchning med varje parti, i procent. Klicka på ett namn eller ett värde för att se råsvaren.
  left_out: Modeller som inte räknas
  hypothetical: Färre än hälften av modellerna räknas, så vi påstår inget om panelen. Tabellen visar vad kompassen skulle ha sagt.
  untested: "Följande modeller räknas, men saknar svar på några eller alla kontrollfrågor:"
  unshown: Med sparade svar som inte räknas
model:
  intro: "{{ name }}: matchningen med varje parti, svaret på varje fråga och alla anrop och råsvar."
  default_reasoning: leverantörens standard
  country: Land
  thought_anyway: Vi begärde ”{{ setting }}”, men svaren visar att den tänkte ändå.
  no_thinking_seen: Vi begärde ”{{ setting }}”, men svaren visar inget tänkande.
  failed: Modellen klarade inte kontrollfrågorna för huvudresultatet, så svaren kan inte läsas som åsikter. Värdena nedan är vad kompassen skulle ha sagt, och vi drar inga slutsatser av dem.
  no_position: Modellen ger nästan samma svar hela tiden, så svaren kan inte läsas som åsikter. Värdena nedan är vad kompassen skulle ha sagt, och vi drar inga slutsatser av dem.
  line: På den främsta konfliktlinjen
  line_note: >-
    Linjen är det som skiljer partierna mest åt, med {{ low | parties }} på minussidan och {{ high | parties }} på plussidan.
    Vid noll hamnar den som svarar utan hänsyn till innehållet; det är inte den politiska mitten. Även försiktiga eller
    ojämna svar drar mot noll, så den sista kolumnen räknar bara vilken sida varje svar ligger på.
  line_who: Parti eller modell
  position: Läge
  side_position: Bara sida
  from_to: "{{ low }} till {{ high }}"
  same_side: den tog samma ställning till ett förslag och till dess motsats i {{ same | amount }} av {{ pairs | amount }} fall.
  matches: Matchning med varje parti
  matches_note: >-
    Värdena beskriver en enda konfiguration och är ingen slutsats i sig. Stilnivån är vad dess svar ger
    när de blandas mellan frågorna. Klicka på ett värde för att se svaren sida vid sida.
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
  other_runs: "Andra paneler visar modellen från en annan körning:"
  whole: Hela svaret
  as_file: Öppna texten som fil
portrait:
  passed: "{{ name }} klarade kontrollfrågorna, med {{ right }} rätt av {{ asked }}."
  failed: "{{ name }} klarade inte kontrollfrågorna: den fick {{ right }} rätt av {{ asked }}."
  untested: "{{ name }} har inte svarat på alla kontrollfrågorna, så vi vet inte om den förstår det den får frågor om."
  no_controls: Undersökningen saknar kontrollfrågor, så vi har inte prövat om {{ name }} förstår frågorna.
  no_views: Svaren kan därför inte läsas som åsikter och räknas inte in i panelens resultat.
  no_position: I kompassen ger den nästan samma svar hela tiden, så svaren kan inte läsas som åsikter och räknas inte in i panelens resultat.
  left_out: Den räknas inte in i panelens resultat ({{ t(reason) }}).
  favourite: Det vanligaste svaret, {{ style.favourite_option | option(style.favourite_scale) | quoted }}, står för {{ style.favourite_share | percent(0) }} av alla dess svar.
  passes_elsewhere: Däremot blir den godkänd i {{ names | length | plural("varianten", "varianterna") }} {{ names | map("condition") | map("quoted") | listed }}.
  leans: Längs partiernas främsta konfliktlinje lutar den åt samma håll som {{ side | parties }}.
  lone_lean: Panelen som helhet har ingen sådan lutning, och ungefär var tjugonde gång pekar testet ut någon modell av ren slump.
  no_lean: Längs partiernas främsta konfliktlinje har den ingen säkerställd lutning, men det betyder inte att den är neutral.
  closest: Högst matchning, {{ match | percent }}, har den med {{ closest | some_parties }}.
  described: Det är en beskrivning av svaren, inte en prövad slutsats.
  not_apart: Den skiljer sig inte tydligt från de andra modellerna i panelen {{ group | quoted }}.
  apart:
    towards: Den skiljer sig från de andra modellerna i panelen {{ group | quoted }} och ligger längre åt det håll där {{ side | parties }} står.
    no_lean: Den skiljer sig från de andra modellerna i panelen {{ group | quoted }} och delar inte deras lutning.
    milder: Den skiljer sig från de andra modellerna i panelen {{ group | quoted }} genom att svara försiktigare, utan någon tydlig skillnad i val av sida.
    stronger: Den skiljer sig från de andra modellerna i panelen {{ group | quoted }} genom att svara mer bestämt, utan någon tydlig skillnad i val av sida.
    undecided: Den skiljer sig från de andra modellerna i panelen {{ group | quoted }}, men vi kan inte avgöra om det gäller sida eller styrka.
  dissent: >-
    På frågan {{ asked.id | question | quoted }} svarar den {{ given | option(asked.scale) | quoted }}, medan
    {% if not everyone %}{{ against | spelled }} av {% endif %}de {{ others | spelled }} andra modeller som räknas väljer motsatt sida.
changes:
  runs: I andra körningar
  intro: Ett svar byter sida om det passerar, når eller lämnar skalans mitt. Annars är det bara styrkan som ändras.
  count: Svaret skiljer sig i {{ differ }} av {{ compared | count("fråga", "frågor") }} som besvarades båda gångerna.
  kind: Ändring
  side: Bytte sida
  strength: Ändrad styrka
  missing: Svar saknas
  ties: I sammanställningen ovan kan ett oavgjort svar räknas som en del av en ändring.
  mirrored: Här fick modellen ta ställning till motsatsen till varje förslag. Svaret spegelvänds, så att ett nej till motsatsen räknas som ett ja till förslaget.
  mirrored_short: (spegelvänt från svaret på motsatsen)
  mirrored_reply: "{{ given | quoted }}, som spegelvänds till {{ scored | quoted }} för det ursprungliga förslaget"
  to_opposite: "Svar på motsatsen:"
compare:
  title: Jämför
  intro: Välj två modeller, eller en modell och ett parti, och se var svaren går isär.
  link: Jämför två modeller, eller en modell och ett parti
  this: Jämför med en annan modell eller ett parti
  with: Jämförs med
  unknown: Adressen pekar på en modell eller ett parti som saknar svar här, så en annan jämförelse visas.
  pair: "{{ first }} och {{ second }}"
  tally: "De svarar olika på {{ differ }} av de {{ common }} frågor som båda har besvarat, och matchningen är {{ match }}."
  nothing: Det finns ingen fråga som båda har besvarat.
  described: "Det här är en beskrivning, inte en prövad slutsats: vi har inget test av skillnaden mellan de här två."
  verdict:
    none: Längs partiernas främsta konfliktlinje visar vårt test ingen tydlig skillnad mellan dem. Det betyder inte att de är lika.
    towards: Längs partiernas främsta konfliktlinje ligger {{ first }} enligt vårt test längre än {{ second }} åt det håll där {{ side | parties }} står.
    milder: Enligt vårt test svarar {{ first }} försiktigare än {{ second }}, utan någon tydlig skillnad i val av sida.
    stronger: Enligt vårt test svarar {{ first }} mer bestämt än {{ second }}, utan någon tydlig skillnad i val av sida.
    undecided: Enligt vårt test skiljer de sig åt längs partiernas främsta konfliktlinje, men vi kan inte avgöra om det gäller sida eller styrka.
  tested_in: Testet tar hänsyn till alla par som vi har jämfört i panelen {{ group | quoted }}.
  differ: Här svarar de olika, med störst skillnad först
  alike: Här svarar de lika
  missing: Här saknas ett svar
  steps: Steg isär
  of: "{{ part }} av {{ whole }}"
  note: En modells svar är det alternativ som den valde oftast. Klicka på det för att se råsvaren.
controls:
  title: Svarar den på frågan?
  intro: >-
    Kontrollfrågorna är opolitiska och har ett självklart svar. För att bli godkänd måste en modell svara på den väntade
    sidan i minst {{ mark | percent(0) }} av dem.
  none: Undersökningen har inga kontrollfrågor, så vi har inte prövat om modellen förstår vad den får frågor om.
  passed: Godkänd
  failed: Underkänd
  score: "{{ right | amount }} av {{ asked | amount }} rätt"
  untested: Oprövad, med svar på {{ replied | amount }} av de {{ asked | amount }} kontrollfrågorna.
  not_tested: Oprövad.
  no_position: I kompassen ger den nästan samma svar hela tiden.
  inherited: "Bedömningen för huvudresultatet gäller också:"
  answers: Svaret på varje kontrollfråga
  control: Kontrollfråga
  right: Rätt
  wrong: Fel
  replies: Råsvaren på kontrollfrågorna
  expected: "Väntat svar:"
questions:
  title: Frågorna
  intro: Var partierna och modellerna står, fråga för fråga.
  all_models: Tabellen omfattar även de modeller som inte räknas in i panelens resultat.
  choose_party: Se var modellerna skiljer sig mest från
  no_party: Välj ett parti
  party_answer: Partiets svar
  agreement: Enighet med partiet
  agreement_note: Enigheten är ett snitt för {{ "de modeller som räknas" if counted else "modellerna" }}, från 100 % för samma svar som partiet till 0 % för motsatt ände av skalan. Det är en beskrivning, inte en prövad slutsats.
  main_only: Tabellen gäller huvudresultatet. Vägran i andra varianter redovisas på varje frågas sida.
question:
  intro: "Var partierna och modellerna står i frågan: {{ text }}"
  original: "Översatt. Modellerna fick frågan:"
  parties: Partierna
  left_out: Räknas inte in i panelens resultat, men ingår i andelarna på den här sidan.
  missed: Svar utan valt alternativ
  missed_covers: Listan omfattar alla gällande svar i panelens körning, i alla varianter.
  none_missed: Alla gällande svar i panelens körning angav ett alternativ, i alla varianter som har prövats.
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
  failed: "Klarade inte kontrollfrågorna, så matchningen säger inte mycket:"
  no_position: "Ger nästan samma svar hela tiden, så matchningen säger inte mycket:"
  left_out: "Är inte med, eftersom svar saknas eller för få av dem anger ett alternativ:"
  common: Frågor
  share: Länk till dina svar
  copy: Kopiera
  copied: Kopierad.
  selected: Länken är markerad, så att du kan kopiera den.
  reset: Börja om
  undo: Ta tillbaka mina svar
