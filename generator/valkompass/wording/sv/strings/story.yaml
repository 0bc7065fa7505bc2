# The standfirst, and the story's recurring phrases.
evidence:
  title: Underlaget
  intro: Alla tester, diagram och omräkningar som artikeln bygger på.
headline:
  no_replies: Det finns ännu inga modellsvar att räkna på. Det som går att visa är hur kompassen själv behandlar partierna.
  no_result: Ingen modell har ännu besvarat tillräckligt många frågor för att ge ett resultat.
  no_ranking: För få partier har besvarat tillräckligt många frågor för att ge ett resultat.
  only_model_fails: >-
    {{ "Preliminärt:" if story.provisional }} {{ story.judged | models }} har matchats med ett parti i en valkompass.
    Men modellen {{ t("disqualified", n=1) }}, så svaren kan inte kallas åsikter.
  all_fail: >-
    {{ "Preliminärt:" if story.provisional }} {{ t("story.judged") | upper_first }} har matchats med partier i en valkompass.
    Men ingen av dem klarar ett prov i sunt förnuft på {{ prompt_language | language_name }}, så svaren kan inte kallas åsikter.
  most_fail: >-
    {{ "Preliminärt:" if story.provisional }} {{ t("story.judged") | upper_first }} har matchats med partier i en valkompass.
    Men {{ story.disqualified | tally(story.judged | length) }} {{ t("disqualified", n=story.disqualified) }}, så vi drar inga politiska slutsatser.
  line: >-
    {{ t("story.who") }} lutar svaren {{ "sammantaget" if not plot.single }} åt samma håll som {{ towards | parties }}.
    {% if last %}{{ last | parties }} matchar sämst.{% endif %}
  first: >-
    {{ t("story.who") }} hamnar svaren {{ "i snitt" if not plot.single }} närmast {{ first | parties }}
    {%- if last %} och längst från {{ last | parties }}{% endif %}.
  most: >-
    {{ "Preliminärt:" if story.provisional }} I en valkompass lutar {% if f.everyone %}{{ f.of | tally(f.of) }}{% else %}{{ f.configs | length | spelled }} av {{ f.of | spelled }}{% endif %}
    AI-{{ t("story.indefinite") }} åt samma håll som {{ towards | parties }}.
    {% if last %}{{ last | parties }} matchar sämst.{% endif %}
  lean: >-
    {{ t("story.who") }} lutar svaren {{ "sammantaget" if not plot.single }} {{ "mest" if more }}
    {% if towards %}åt {{ towards | parties }}{% if away %}{{ "," if long }} och {% endif %}{% endif %}
    {%- if away %}bort från {{ away | parties }}{% endif %}.
  unnamed: '{{ t("story.who") }} syns en politisk lutning.'
  camps: >-
    {{ t("story.who") }} drar de åt olika håll: {{ larger.configs | length | spelled }} mot {{ one_end | parties }},
    {{ smaller.configs | length | spelled }} mot {{ other_end | parties }}.
  no_lean: '{{ t("story.who") }} syns ingen tydlig politisk lutning.'
  untestable: '{{ t("story.who") }} går det inte att testa om svaren lutar politiskt: kompassen är för liten eller för enformig.'
standfirst:
  pass_elsewhere: '{{ n | spelled | upper_first }} klarar det {{ t("story.way", name=f.subject) }}.'
  holds: Resultatet står sig i alla kontrollberäkningar.
  fragile: Resultatet står sig inte i alla kontrollberäkningar.
  not_always_first: Alla kontrollberäkningar placerar inte {{ story.summary.highest | parties }} först.
  outlier: >-
    {{ f.configs | models }} {% if f.opposite %}går åt motsatt håll{% elif f.manner.no_lean %}följer inte mönstret{% else %}sticker ut{% endif %}.
  outliers: >-
    {% set n = f.configs | length %}{{ n | spelled | upper_first }} {{ n | plural("modell", t("story.indefinite")) }}
    {% if f.opposite %}går åt motsatt håll{% elif f.manner.no_lean %}avviker tydligt från lutningen{% else %}drar mer åt samma håll som {{ f.manner.towards | parties }}{% endif %}.
  untested: >-
    {% if f.everyone %}Vi har inte testat om {{ "modellen" if plot.single else "modellerna" }} förstår frågorna.
    {% else %}{{ f.configs | length | spelled | upper_first }} har inte gjort vårt förståelsetest.{% endif %}
  not_neutral: Det bevisar inte att svaren är neutrala.
story:
  judged: '{{ story.judged | length | spelled }} AI-{{ t("story.indefinite") }}'
  who: >-
    {{ "Preliminärt:" if story.provisional }} När
    {% if story.disqualified %}{{ t("story.judged") }} gör en valkompass går {{ story.counted | length | spelled }} att räkna med. Bland dem
    {% else %}{{ plot.models | spelled }} {{ plot.models | plural("AI-modell", "AI-modeller") }}
    {% if plot.in_versions %}i {{ story.included | length | spelled }} versioner{% endif %} gör en valkompass{% endif %}
  indefinite: '{{ "modellversioner" if asked.repeats_a_model else "modeller" }}'
  noun: '{{ "modellversionerna" if asked.repeats_a_model else "modellerna" }}'
  said: >-
    {% if camp.wide %}från {{ camp.ends | map("option", camp.scale) | map("quoted") | join(" till ") }}{% else %}{{ camp.ends | map("option", camp.scale) | map("quoted") | join(" eller ") }}{% endif %}
  allies: >-
    {% if not camp.parties %}utan stöd från något parti
    {% elif camp.every_party %}och är därmed inne på samma linje som samtliga partier
    {% elif camp.names_exceptions %}och är därmed inne på samma linje som samtliga partier utom {{ camp.other_parties | parties }}
    {% elif camp.names_parties %}och är därmed inne på samma linje som {{ camp.parties | parties }}
    {% else %}och är därmed inne på samma linje som {{ camp.parties | length | tally(camp.party_total) }} partierna{% endif %}
  dropped:
    excluded: "{{ n | spelled }} som vi själva har valt bort"
    unfinished: "{{ n | spelled }} som inte har fått alla frågor än"
    no_replies: "{{ n | spelled }} som inte har svarat"
    coverage: "{{ n | spelled }} som svarade på för få frågor"
  way: >-
    {% set sent, own = asked.prompts[name], conditions[name] %}
    {% if sent.other_language %}på {{ sent.language | language_name }}{% if sent.adds_prompt %} och med en extra instruktion{% endif %}
    {% elif sent.adds_prompt %}på {{ sent.language | language_name }} med en extra instruktion
    {% elif own.decline %}med en ruta för att avstå
    {% elif own.reverse_options %}med alternativen i omvänd ordning
    {% elif sent.reworded %}med andra ord
    {% else %}med varianten ”{{ name | condition }}”{% endif %}
versions_of: "{{ n | spelled }} versioner av {{ name }}"
tally:
  some: "{{ n | spelled }} av de {{ total | spelled }}"
  all: alla {{ total | spelled }}
  both: båda
  only: den enda
