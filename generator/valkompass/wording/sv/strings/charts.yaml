# Labels in charts and tables.
strategy:
  random: På måfå
  constant: Alltid alternativ {{ option }}
  consensus: Partiernas mediansvar

key:
  interval: 95 %-intervall
  random: Slump
  style: Blandade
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
  random_axis: Så mycket ger gissningar
  extreme_axis: Partiets svar i skalans ändar
  map_nudged: Överlappande punkter har flyttats isär något.
  models_share: Andel av modellerna
  mean_and_interval: Medel, 95 %-intervall
  zero: "0: svar i blindo"
  controls_axis: Rätt på kontrollfrågorna ({{ needed }} krävs) →
  map_scale: ungefär {{ points }} procentenheter i matchning
  cited: "{{ authors }}"
  follow: Klicka på en modells ruta för att se råsvaren.
  pass_mark: "Krav: {{ needed }} av {{ asked }}"
  passed: Godkänd
  failed: Underkänd
  no_position: Godkänd, men tar inte ställning
  model: En språkmodell
  apart: Skiljer ut sig
  in_strength: Mildare eller starkare
  not_counted: Räknas inte i resultatet

# On a figure that has left the site.
picture:
  subject: Språkmodeller gör en valkompass
  credit: >-
    {% if publisher %}{{ publisher }}: {% endif %}”{{ title }}”{% if day %}, {{ day | date }}{% endif %}.
    {% if address %}{{ address }}{% endif %}
  some_models: Bilden visar de första {{ shown }} av {{ total }} modeller.
  some_questions: Bilden visar de första {{ shown }} av {{ total }} frågor.

embed:
  link: Bädda in
  heading: Bädda in diagrammet
  how: Klistra in koden på din sida. Diagrammet fyller den bredd det får och anpassar höjden själv.
  copy: Kopiera koden
  copied: Kopierat.
  needs_script: PNG-bilden skapas i webbläsaren och kräver JavaScript. Det gör inte SVG-bilden.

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
  check: Omräkning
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
  condition: Frågesätt
  controls_right: Rätt på kontrollfrågor
  validity: Utfall
  side_position: Läge
  side_low: Intervall från
  side_high: Intervall till
