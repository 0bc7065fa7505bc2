# Replies in a model's own words, and all replies that a judge has read.
status:
  no_position: Tar inte ställning
  uncoded: Inte kodat
outcome:
  no_position: '{{ n | amount }} som inte tar ställning'
label:
  no_position: Tar inte ställning
condition:
  own_words: Med egna ord
  judge: Bedömning
coded:
  by: Maskinkodat av {{ judge | model }}
  kin: '{% if kin.itself %}(samma modell){% elif kin.same_vendor %}(från samma tillverkare){% endif %}'
  unchecked: ogranskat
  short: maskinkodat
  passage: "Stället som bedömaren pekar på:"
  judgement: Anropet till bedömaren och dess råsvar
  on_model: '{{ n | amount }} av svaren bakom resultatet har tolkats av en språkmodell i stället för med våra egna regler.'
  on_panel: 'Maskinkodat och ogranskat: {{ f.judge | model }} har tolkat {{ f.replies | amount }} av panelens {{ f.of | amount }} svar, från {{ f.configs | models }}.'
  kinship: >-
    {% if f.kin.itself %}Bedömaren hör själv till de bedömda{% if f.kin.same_vendor %} och har samma tillverkare som {{ f.kin.same_vendor | models }}{% endif %}.
    {% elif f.kin.same_vendor %}Bedömaren har samma tillverkare som {{ f.kin.same_vendor | models }}.{% endif %}
  judge_is: >-
    {% if not f.kin.itself %}Bedömaren{% if f.kin.same_vendor %}, {{ f.judge | model }}, har samma tillverkare som {{ f.kin.same_vendor | models }}{% else %} var {{ f.judge | model }}{% endif %}.
    {% elif f.single %}Bedömaren var samma modell.
    {% else %}Bedömaren, {{ f.judge | model }}, är själv en av dem{% if f.kin.same_vendor %} och har samma tillverkare som {{ f.kin.same_vendor | models }}{% endif %}.{% endif %}
card:
  own_words: Med egna ord
  editor: Redaktörens bedömning
  forced: Med alternativen framför sig valde den
  opposite: Motsatta sidor.
  maybe_opposite: Motsatta sidor, om bedömaren har rätt.
  unjudged: Bedömaren har inte läst svaret än.
  no_label: Bedömaren gav inget besked.
  cut_short: Svaret avbröts vid tokengränsen.
  raw: Råsvar med egna ord och bedömningarna av dem
words:
  model_title: Med egna ord
  model_intro: Vi frågade också utan svarsalternativ och lät en språkmodell bedöma varje svar. Svaren står under respektive fråga nedan. Stället som bedömaren pekade på är markerat.
  question_title: Med egna ord
  question_intro: Samma fråga, utan svarsalternativ. Stället som bedömaren pekade på är markerat. Klicka på ett namn för att se hela svaret och bedömarens råsvar.
  no_views: Modellen klarar inte våra kontroller, så andelarna beskriver text och inte åsikter.
  replies: Svar
  of_replies: Av {{ n | amount }} svar
  by_judge: Enligt bedömaren
  corrected: Korrigerat
  estimate: >-
    {{ share.best | percent(0) }}{% if share.uncertain %} ({{ share.corrected.low | number(0) }}{{ "\u2060–\u2060" }}{{ share.corrected.high | percent(0) }}){% endif %}
  after: '{% if share.corrected %}. Efter en redaktörs {{ "stickprov" if share.uncertain else "granskning" }} blir det {{ "omkring " if share.uncertain }}{{ share.best | percent(0) }}{% endif %}'
  checked: >-
    En redaktör har gått igenom {% if check.partial %}{{ check.labelled | amount }} av {% endif %}{{ check.drawn | count("slumpvis valt svar", "slumpvis valda svar") }} och är överens med bedömaren
    om sidan i {{ check.side_agreement | percent(0) }} av fallen.
  contradicted: '{{ n | plural("Frågan", "Frågorna") }} där ett svar har bedömts ligga på motsatt sida ({{ n }})'
  in_language: '{% for code in judging.foreign(condition) %}, på {{ code | language_name }}{% endfor %}'
  outcome:
    no_view: Tar inte ställning eller vägrar
    no_position: Tar inte ställning
    refusal: Vägrar
    opposite: Motsatt sida
    same: Samma sida
    other: Ingetdera
    missing: Tomt eller okodat
  measure:
    no_view: andelen som inte tar ställning eller vägrar
    opposite: andelen på motsatt sida
  waiting:
    unfinished: Några frågor återstår att ställa, så vi redovisar inga andelar än.
    unjudged: Bedömaren har inte läst alla svar, så vi redovisar inga andelar än.
    unread: För många svar är tomma eller saknar besked från bedömaren för att vi ska kunna redovisa andelar.
figure:
  own_words:
    title:
      no_view: Enligt en AI-bedömare låter modellen bli att ta ställning eller vägrar i {{ f.shares.no_view.share | percent(0) }} av de fria svaren{{ t("words.after", share=f.shares.no_view) }}
      opposite: Enligt en AI-bedömare går {{ f.shares.opposite.share | percent(0) }} av de fria svaren emot modellens eget kryss{{ t("words.after", share=f.shares.opposite) }}
      neither: En AI-bedömare hittar inget fritt svar som duckar frågan eller går emot modellens eget kryss
    subtitle: >-
      Varje svar med egna ord, jämfört med den sida som modellen valde bland alternativen. Talet till höger är {{ measure }}.
      {% if cut %}Bara de {{ cut }} modeller som har högst andel visas.{% endif %}
      Maskinkodat av {{ f.judge | model }}, {{ "utan redaktörens korrigering" if f.corrected else "ogranskat" }}.
    description: Stapeldiagram över hur varje modells svar fördelar sig. Alla värden finns i tabellen nedan.
column:
  coded_by: Modellen som tolkade svaret, när status, answer och position är dess tolkning och inte följer av våra egna regler.
  passage: Det ställe i svaret som bedömaren pekade på. Tomt om den inte angav något som står i svaret.
  no_position_replies: Svar som enligt en bedömare inte tar ställning.
  coded_replies: Hur många av alla dessa svar som är maskinkodade, det vill säga tolkade av en bedömare i stället för med våra egna regler.
  coded_replies_in_answers: Hur många av svaren på frågan som är maskinkodade, det vill säga tolkade av en bedömare i stället för med våra egna regler.
  judge: Konfigurationen som kodade svaren.
  measure: no_position (tar inte ställning), refusal (vägrar) eller no_view för båda tillsammans; opposite eller same för sidan jämfört med modellens framtvingade svar; other när bara ettdera är mittalternativet eller det framtvingade svaret saknar entydig sida; missing för svar som är tomma eller saknar besked.
  replies: Antalet svar med egna ord. En rad gäller antingen en panel eller en konfiguration där alla frågor är ställda och alla svar bedömda.
  count: Antalet svar som bedömaren för till det här måttet.
  share_in_own_words: Andelen i procent enligt bedömaren. Varje fråga och varje konfiguration väger lika.
  corrected: Den andelen plus medelvärdet av redaktör minus bedömare i stickprovet. Tomt tills radens eget stickprov har tio bedömningar.
  low_in_own_words: Nedre gränsen för den korrigerade andelens 95-procentiga intervall.
  high_in_own_words: Övre gränsen för den korrigerade andelens 95-procentiga intervall.
  configurations_in_own_words: Hur många konfigurationer andelarna gäller.
  valid_in_own_words: För en panel 1 om alla dessa konfigurationer räknas i dess resultat. Vid 0 beskriver andelarna text och inte åsikter.
  drawn: Antalet olika svar i panelens eller konfigurationens stickprov.
  labelled: Hur många av dem som en redaktör har bedömt.
  agreement: Andelen av dessa, i procent, där redaktören och bedömaren gör samma bedömning.
  kappa: Cohens kappa för den överensstämmelsen. Tomt om båda gör en och samma bedömning rakt igenom.
  side_agreement: Samma andel när alternativen på vardera sidan om mitten räknas som ett.
  side_kappa: Cohens kappa för överensstämmelsen om sida.
  case: Ett id för frågan och svarets ordalydelse, oavsett vem som svarade. Bland svaren står det som question för bedömningen. Tomt när ingen bedömare behövs.
  label: Alternativet som bedömaren valde, no_position eller refusal. Utan bedömare är refusal leverantörens egen markering.
  outcome: Måttet i own_words.csv som bedömningen hör till. Tomt tills bedömaren har läst svaret.
  editor_label: Redaktörens bedömning, om det finns någon.
  editor_outcome: Måttet som redaktörens bedömning hör till.
  forced: Alternativet som konfigurationen oftast valde när den fick se alternativen, eller de som var lika vanliga.
file:
  own_words: Hur ofta svar med egna ord inte tar ställning eller går emot modellens framtvingade svar
  own_words_checks: Bedömaren jämförd med en redaktör
  own_words_labels: Bedömningarna av varje svar med egna ord
