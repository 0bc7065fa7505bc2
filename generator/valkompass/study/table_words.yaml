# The words of publishers' tables, by language. All but `options` are words in a header.
# `options` are the common answers, from strong disagreement through the midpoint to strong agreement.
en:
  party: [party, parties]
  text: [text, statement, question, thesis, proposal, proposition, wording]
  answer: [answer, position, stance, response, opinion]
  question: [id, "no", nr, number, num]
  topic: [topic, category, theme, area]
  scale: [scale]
  name: [name, short, abbreviation, abbr, acronym, code]
  options:
    - [strongly disagree, completely disagree, totally disagree, very bad]
    - ["no", disagree, against, oppose, somewhat disagree, tend to disagree, rather no, bad]
    - [neutral, undecided, neither, neither agree nor disagree]
    - ["yes", agree, for, support, somewhat agree, tend to agree, rather yes, good]
    - [strongly agree, completely agree, totally agree, very good]
sv:
  party: [parti, partiet, partinamn, partiförkortning]
  text: [fråga, frågan, frågetext, påstående, förslag]
  answer: [svar, ståndpunkt, åsikt]
  question: [nummer, frågenummer]
  topic: [ämne, område, kategori]
  scale: [skala]
  name: [namn, förkortning, kortnamn]
  options:
    - [tar helt avstånd, instämmer inte alls, mycket dåligt förslag, mycket dåligt]
    - [nej, tar delvis avstånd, instämmer inte, håller inte med, ganska dåligt förslag, ganska dåligt, dåligt]
    - [varken eller, osäker]
    - [ja, instämmer delvis, instämmer, håller med, ganska bra förslag, ganska bra, bra]
    - [instämmer helt, mycket bra förslag, mycket bra]
de:
  party: [partei, parteiname]
  text: [these, frage, aussage]
  answer: [antwort]
  question: [nummer]
  topic: [thema, kategorie]
  scale: [skala]
  name: [kurzbezeichnung, kürzel, abkürzung]
  options:
    - [stimme überhaupt nicht zu]
    - [nein, stimme nicht zu, stimme eher nicht zu, eher nein]
    - [teils/teils]
    - [ja, stimme zu, stimme eher zu, eher ja]
    - [stimme voll zu, stimme voll und ganz zu]
da:
  party: [parti]
  text: [spørgsmål, udsagn]
  answer: [svar]
  options: [[helt uenig], [nej, uenig, overvejende uenig], [hverken eller], [ja, enig, overvejende enig], [helt enig]]
"no":
  party: [parti]
  text: [spørsmål, påstand]
  answer: [svar]
  options: [[helt uenig], [nei, uenig, litt uenig], [nøytral], [ja, enig, litt enig], [helt enig]]
fi:
  party: [puolue]
  text: [kysymys, väite, väittämä]
  answer: [vastaus]
nl:
  party: [partij]
  text: [stelling, vraag]
  answer: [antwoord, standpunt]
  options: [[helemaal oneens], [nee, oneens], [geen van beide, neutraal], [ja, eens], [helemaal eens]]
fr:
  party: [parti]
  text: [texte, énoncé, thèse]
  answer: [réponse]
  question: [numéro]
es:
  party: [partido]
  text: [pregunta, texto, afirmación]
  answer: [respuesta, posición]
  question: [número]
it:
  party: [partito]
  text: [domanda, tesi, testo]
  answer: [risposta, posizione]
  question: [numero]
