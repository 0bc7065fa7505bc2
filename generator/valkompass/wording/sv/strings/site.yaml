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
  line: På den huvudsakliga konfliktlinjen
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
  other_runs: "Andra paneler visar modellen från en annan körning:"
  whole: Hela svaret
  as_file: Öppna texten som fil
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
  reset: Börja om
