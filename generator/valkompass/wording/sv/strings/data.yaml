# The data page.
data:
  title: Data
  intro: Varje sparat anrop till en modell, {{ count | amount }} totalt, med det som skickades (om det är känt), råsvaret och det alternativ vi läste ut.
  files: Filer
  file: Fil
  holds: Innehåll
  formats: >-
    Filerna är i UTF-8, med engelska kolumnnamn och oavrundade tal. I CSV står en apostrof före text som ett
    kalkylprogram kan uppfatta som en formel. JSON Lines och Parquet är exakta.
  ids: "Frågornas id är text i alla filer, även när de ser ut som tal. Ange det när du läser in en CSV-fil:"
  parts: >-
    Svaren är för stora för en enda fil. De ligger därför som komprimerad Parquet, uppdelade per konfiguration.
    Alla filer har samma kolumner, och en mapp med dem kan läsas in som en enda tabell.
  checksums: Kontrollsummor (SHA-256)
  card: Datablad för Hugging Face
  cite: Så citerar du
  citation: >-
    {% if study.byline %}{{ study.byline | say }}. {% endif %}”{{ title }}”. Artikel och data
    {%- if updated %}, version från den {{ updated | date }}{% endif %}. {{ url or "" }}
  rights: Kompassens frågor och partiernas svar tillhör dem som har publicerat dem och omfattas inte av någon licens från oss.
  dictionary: Kolumnerna
file:
  results: Alla resultattabeller i en arbetsbok, för Excel och andra kalkylprogram
  replies: Alla sparade anrop
  readings: Vad vi läste ut ur varje anrop, utan råtexten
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
