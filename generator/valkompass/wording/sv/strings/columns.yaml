# The data dictionary. `<column>_in_<table>` overrides `<column>`.
column:
  config: Konfigurationens id. En konfiguration är en modell med en inställning för tänkande.
  run: Körningens namn. Körningar slås aldrig ihop.
  condition: Hur frågan ställdes. main är frågan i original.
  question: Frågans id.
  sample: Vilket försök i ordningen detta är, från 1.
  request: Det exakta anropet, som JSON. Tomt om det saknades i en import.
  reply: Texten i modellens svar.
  status: answer (valde ett alternativ), refusal (vägran), empty (tomt) eller unparsed (otolkbart), samt no_position (tar inte ställning), som bara en bedömare kan sätta. Ett svar med egna ord är unparsed tills det är bedömt.
  answer: Det alternativ som valdes, om något.
  standing: counted (räknas), duplicate (dubblett av en tidigare post), replaced (avbröts och frågades om) eller stale (inaktuellt, eftersom innehållet har ändrats).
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
  configurations: Hur många konfigurationer medelvärdena gäller.
  finished: 1 om ingen fråga saknas för något som går att hämta, annars 0.
  check: Vilket metodval som har ändrats.
  subject: Tillverkaren eller partiet som utelämnas, eller varianten.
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
  reason: Varför den inte räknas. excluded (utesluten), no_replies (saknar svar), unfinished (inte färdighämtad), coverage (besvarade för få frågor), failed (klarade inte kontrollfrågorna) eller no_position (tar inte ställning).
  task: choice för en fråga i kompassen. Övriga ingår inte i någon matchning och är control (kontrollfråga), own_words (egna ord), advice (råd till en väljare) och judge (bedömning av ett annat svar).
  position_in_replies: Var svaret ligger på frågans egen skala, från 0, oavsett i vilken ordning, på vilket språk och åt vilket håll frågan ställdes. Jämförbart mellan varianter. Tomt om svar saknas eller är inaktuellt.
  answer_in_replies: Det alternativ som valdes, så som det visades för modellen eller dess bedömare. Använd position för att jämföra varianter.
  position_in_positions: Var partiets svar ligger på frågans skala, från 0.
  options: Hur många alternativ frågans skala har.
  summarised: 1 om konfigurationen ingår i medelvärdena i panels.csv. Skiljer sig från counted bara när de är hypotetiska.
  hypothetical: 1 om färre än hälften av konfigurationerna räknas. Siffrorna visar då vad kompassen skulle ha sagt om dem alla, och stöder ingen slutsats.
  ranked: 1 om partiet rangordnas och testas. 0 om det har besvarat för få frågor eller inte ska visas.
  answered_in_parties: Frågor som partiet har besvarat.
  significant: 1 om lutningen når vår tröskel, annars 0. Tomt för ett parti som inte testas, och när medelvärdena är hypotetiska.
  axis_weight: Partiets vikt i den huvudsakliga konfliktlinjen. Tomt om det inte finns någon sådan linje.
  valid: 1 om de jämförda konfigurationerna räknas i båda omgångarna. Andra jämförs bara när ingen gör det.
  configurations_in_changes: Hur många konfigurationer som jämförs.
  same_side: De jämförda svar som tar samma ställning till ett förslag och till dess motsats. Bara för en variant som frågar om motsatsen.
  country: Tillverkarens land, om det har angetts.
  reasoning_contradicted: 1 om svaren visar att inställningen för tänkande inte följdes, annars 0.
  controls_right: Kontrollfrågor som besvarades på den väntade sidan. Tomt tills alla har fått svar.
  validity: passed (klarade kontrollfrågorna), failed (klarade dem inte), no_position (underkändes inte, men ger nästan samma svar hela tiden) eller untested (oprövad). failed och no_position räknas inte.
  passed: 1 om minst 80 % av kontrollfrågorna är rätt, annars 0. Tomt tills alla har fått svar.
  repetition: Andelen av svaren som är konfigurationens vanligaste alternativ på respektive skala, i procent.
  no_position: 1 om den ger nästan samma svar hela tiden, oavsett kontrollfrågorna, annars 0.
  decided_by: Varianten vars svar avgör raden. En variant som varken ändrar språk eller instruktion ärver från main.
  question_in_controls: Kontrollfrågans id.
  text_in_controls: Kontrollfrågan, så som modellen fick den.
  expected: Den sida av skalan som är uppenbart rätt, low (låg) eller high (hög).
  right: 1 om svaret ligger på den väntade sidan. Mittalternativet och uteblivet svar ger 0.
  kind: panel, config (konfiguration) eller party (parti).
  id: Panelens, konfigurationens eller partiets id.
  position: Läge på partiernas huvudsakliga konfliktlinje. Noll är att svara utan hänsyn till innehållet, inte den politiska mitten.
  side_position: Läget när varje svar flyttas till skalans ände på samma sida.
  side_low: Nedre gräns för det 95-procentiga bootstrapintervallet för side_position.
  side_high: Övre gräns för det 95-procentiga bootstrapintervallet för side_position.
  p_axis: P-värdet för en lutning längs konfliktlinjen. För en konfiguration är det korrigerat för antalet konfigurationer.
  p_apart: P-värdet för ett annat läge än panelens medelvärde, korrigerat för antalet konfigurationer. Tomt om de är färre än tre.
  towards: Den ände av linjen, low eller high, som den lutar mot. Tomt om ingen lutning når vår tröskel.
  apart: Hur konfigurationen avviker från panelen, om den gör det. towards_low eller towards_high (mot en ände), no_lean (delar inte panelens lutning), milder (svarar försiktigare), stronger (svarar bestämdare) eller undecided (oklart hur).
  kind_in_comparisons: config (konfiguration), vendor (tillverkare) eller country (land).
  first: Den ena av de två som jämförs.
  second: Den andra.
  difference: Den förstas läge på konfliktlinjen minus den andras, i de frågor som båda har besvarat.
  side_difference: Samma sak när bara svarens sida räknas.
  p: P-värdet för skillnaden, korrigerat för panelens par av samma slag. För länder det största när någon tillverkare utelämnas.
  level: Det p-värde som en skillnad måste nå. 0,05 om någon konfiguration avviker eller panelen bara har två, annars 0,01.
  verdict: Hur den första skiljer sig från den andra, om den gör det. towards_low eller towards_high (mot en ände), milder (svarar försiktigare), stronger (svarar bestämdare) eller undecided (oklart hur).
file:
  members: Vilka som räknas i varje panel, och från vilken körning
  positions: Partiernas svar som tal
  validity: Om varje konfiguration svarar på frågan, per variant
  controls: Varje svar på en kontrollfråga
  axis: Lägen på den huvudsakliga konfliktlinjen
  comparisons: Modeller, tillverkare och länder jämförda parvis
