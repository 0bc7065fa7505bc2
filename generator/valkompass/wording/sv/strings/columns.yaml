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
  counted: 1 om konfigurationen räknas in i panelens medelvärden och tester, annars 0.
  reason: Varför den inte räknas. excluded (utesluten), no_replies (saknar svar), unfinished (inte färdighämtad) eller coverage (besvarade för få frågor).
file:
  members: Vilka som räknas i varje panel, och från vilken körning
