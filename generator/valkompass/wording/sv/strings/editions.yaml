# The editions, and the sentences that say how one result differs from another.
edition:
  title: Utgåvor
  intro: Vi uppdaterar artikeln när underlaget ändras. En utgåva bevarar den som den såg ut en viss dag, på en adress som består.
  link: Utgåvor och ändringar
  since: Sedan utgåvan {{ name | quoted }}
  unchanged: Resultatet är detsamma som i den utgåvan.
  heading: "{{ name | quoted }}, {{ day | date }}"
  read: Läs utgåvan
  tables: Resultattabeller
  changes: Ändringar sedan föregående utgåva
  same: Resultatet är detsamma som i föregående utgåva.
  citation: >-
    {% if front.byline %}{{ front.byline }}. {% endif %}”{{ front.title }}”. Utgåva {{ name }}, {{ day | date }}.
    {{ address }}
  cite_one: Den här sidan ändras med underlaget. Citera en utgåva om du vill ha en adress som består.
  data_intro: Resultattabellerna som de såg ut i den här utgåvan. Modellernas råsvar finns på de aktuella sidorna.
  about: Om den här utgåvan
  old: Det här är en äldre utgåva, {{ name | quoted }}, från den {{ day | date }}.
  newest: Det här är den senaste utgåvan, {{ name | quoted }}, från den {{ day | date }}. Den uppdateras inte.
  to_newest: Senaste utgåvan, {{ name | quoted }}
  to_current: Den aktuella artikeln
  corrected: Senare rättelser
  marks: Länkar märkta ↗︎ går till aktuella sidor.
  current_link: Går till en aktuell sida, utanför den här utgåvan
change:
  in_panel: "{{ name }}: {{ said }}"
  in_study: "Studien som helhet: {{ said }}"
  lead: Artikeln utgår nu från panelen {{ now | quoted }} i stället för {{ was | quoted }}.
  lead_gained: Artikeln utgår nu från panelen {{ now | quoted }}. Tidigare fanns ingen panel att utgå från.
  lead_lost: Artikeln har inte längre någon panel att utgå från. Tidigare var det {{ was | quoted }}.
  questions_added: '{{ n | plural("Fråga", "Frågorna") }} {{ names }} har tillkommit.'
  questions_removed: '{{ n | plural("Fråga", "Frågorna") }} {{ names }} har tagits bort.'
  reworded: Fråga {{ id }} lyder nu {{ now | quoted }} i stället för {{ was | quoted }}.
  party_answer: På fråga {{ id }} har svaret vi anger för {{ name }} ändrats från {{ was }} till {{ now }}.
  no_answer: inget svar
  line_lean: Vi ser {% if found %}nu{% else %}inte längre{% endif %} att svaren lutar åt den sida där {{ names }} står.
  leans_towards: Vi ser {% if found %}nu{% else %}inte längre{% endif %} att svaren lutar åt {{ names }}.
  leans_away: Vi ser {% if found %}nu{% else %}inte längre{% endif %} att svaren lutar bort från {{ names }}.
  result_gained: Nu räknas tillräckligt många modeller för att vi ska redovisa ett resultat.
  result_lost: Vi redovisar inte längre något resultat.
  run: Svaren kommer nu från körningen {{ now | quoted }} i stället för {{ was | quoted }}.
  count: Antalet modeller som räknas har gått från {{ was }} till {{ now }}.
  counted: "{{ names }} räknas nu med."
  uncounted: "{{ names }} räknas inte längre med."
  shown: "{{ names }} har tillkommit, men räknas inte med."
  gone: "{{ names }} ingår inte längre."
  mean: Den genomsnittliga matchningen med {{ name }} har gått från {{ was }} till {{ now }}.
  mean_gained: Den genomsnittliga matchningen med {{ name }} redovisas nu, och är {{ now }}.
  mean_lost: Den genomsnittliga matchningen med {{ name }} redovisas inte längre.
  hypothetical: Medelvärdena har ändrats, men för få modeller räknas för att de ska utgöra ett resultat.
  findings: Av delresultaten har {{ parts | listed }}.
  findings_new: "{{ n | amount }} tillkommit"
  findings_gone: "{{ n | amount }} utgått"
  findings_changed: "{{ n | amount }} fått nya siffror"
