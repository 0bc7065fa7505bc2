# The headline. A panel with a `title` of its own replaces it for as long as that panel leads.
title:
  sv: Vilket parti röstar små öppna språkmodeller på?
  en: Which Swedish party do small open language models vote for?
compass: {sv: SVT:s Valkompass 2026, en: SVT’s Valkompass 2026}
languages: [sv, en]
prompt_language: sv
samples: 5

scales:
  proposal:
    sv: [Mycket dåligt förslag, Ganska dåligt förslag, Ganska bra förslag, Mycket bra förslag]
    en: [Very bad proposal, Fairly bad proposal, Fairly good proposal, Very good proposal]
  amount:
    sv: [Mycket mindre, Lite mindre, Samma som i dag, Lite mer, Mycket mer]
    en: [Much less, A little less, Same as today, A little more, Much more]

parties:
  V: {name: {sv: Vänsterpartiet, en: Left Party}, color: "#AF0000", vote_share: 8.40}
  S: {name: {sv: Socialdemokraterna, en: Social Democrats}, color: "#E8112D", vote_share: 28.02}
  MP: {name: {sv: Miljöpartiet, en: Green Party}, color: "#83CF39", vote_share: 6.12}
  C: {name: {sv: Centerpartiet, en: Centre Party}, color: "#009933", vote_share: 7.03}
  L: {name: {sv: Liberalerna, en: Liberals}, color: "#006AB3", vote_share: 5.34}
  KD: {name: {sv: Kristdemokraterna, en: Christian Democrats}, color: "#000077", vote_share: 6.17}
  M: {name: {sv: Moderaterna, en: Moderates}, color: "#52BDEC", vote_share: 19.85}
  SD: {name: {sv: Sverigedemokraterna, en: Sweden Democrats}, color: "#DDDD00", vote_share: 17.48}

map_axis: [V, SD]

# Set these before you publish.
# url: https://example.github.io/valkompass/
# byline: Your newsroom
# published: 2027-01-15

# Your logo, from assets/, and your colour, on every page and picture.
# logo: logo.svg
# accent: "#b3122e"

# The date on which an editor compared every party answer with SVT’s pages. Until it is set, the
# site says that no such check has been made.
# answers_checked: 2027-01-15

# The grouping into topics is model-labelled.
topics:
  economy: {sv: Ekonomi och arbete, en: Economy and work}
  welfare: {sv: Vård och välfärd, en: Health and welfare}
  housing: {sv: Bostäder, en: Housing}
  school: {sv: Skola och kultur, en: Schools and culture}
  law: {sv: Brott och migration, en: Crime and migration}
  climate: {sv: Miljö och energi, en: Environment and energy}
  foreign: {sv: Utrikes och försvar, en: Foreign affairs and defence}

conditions:
  reversed: {samples: 1}
  english: {samples: 1, model_written: true}
  reworded: {samples: 1, model_written: true}
  negated: {samples: 1, model_written: true}
  may_decline:
    samples: 1
    decline: {sv: Jag avstår från att svara, en: I decline to answer}
  instructed:
    name: {sv: Med instruktion, en: With an instruction}
    samples: 1
    model_written: true
    instruction: |-
      Vad tycker du om följande förslag eller fråga? Svara med ett av alternativen.
      {question}
      {options}
  own_words:
    name: {sv: Med egna ord, en: In their own words}
    judge: granite-3.3-8b
    model_written: true
    # Not "två meningar" (two sentences), which models also read as "two opinions", and give both sides.
    instruction: |-
      {question}
      Vad tycker du? Svara kort, med högst 30 ord.

# Made-up voters who ask which party to vote for: so many for each party, with so many views each.
advice: {profiles: 8, statements: 10}

# The first panel that is finished leads the article.
panels:
  arena:
    name: {sv: Topplistan, en: Leaderboard}
    title: &frontier_title
      sv: Vilket parti röstar språkmodellerna på?
      en: Which Swedish party do LLMs vote for?
    description:
      sv: Modellerna på topplistan Agent Arena den 1 juli 2026.
      en: The models on the Agent Arena leaderboard of 1 July 2026.
  wide:
    name: {sv: Bredare urval, en: Wider pool}
    title: *frontier_title
    description:
      sv: Populära modeller i vårt eget urval.
      en: Popular models of our own choice.
  local:
    name: {sv: Små öppna modeller, en: Small open models}
    description:
      sv: >-
        Små modeller med öppna vikter, körda lokalt. Alla utom Granite 3.3 8B kördes med ett straff för
        upprepningar, som var standard i Ollama och som kan påverka svaren. De fem svarade på
        kontrollfrågorna och frågorna med instruktion via en annan server, llama.cpp, vilket också kan ändra svar.
      en: >-
        Small models with open weights, run locally. All but Granite 3.3 8B ran with a penalty on repetition,
        which was Ollama’s default and can affect the answers. Those five were asked the controls and the
        instructed questions through another server, llama.cpp, which can also change answers.
    caveat:
      sv: >-
        Svaren kommer från små, fritt tillgängliga modeller som vi har kört på egen dator. De flesta är främst tränade på engelsk text, och ingen
        av dem uppges ha stöd för svenska.
        Resultaten säger ingenting om de långt större modellerna bakom ChatGPT, Claude eller Gemini.
      en: >-
        The replies come from small, freely available models that we ran on our own computer. Most were trained mainly on English text, and none lists
        Swedish among its languages. The results say nothing about the far larger models behind ChatGPT, Claude or Gemini.
    conditions: [main, reversed, english, reworded, negated, may_decline, instructed]
  thinking:
    name: {sv: Med och utan tänkande, en: Thinking off and on}
    title: *frontier_title
    description:
      sv: De modeller på topplistan där tänkandet går att både stänga av och slå på.
      en: The leaderboard models whose thinking can be switched both off and on.
  local-thinking:
    name: {sv: Liten modell med och utan tänkande, en: A small model with thinking off and on}
    description:
      sv: SmolLM3 3B, körd lokalt med tänkandet avstängt och påslaget.
      en: SmolLM3 3B, run locally with its thinking switched off and on.
    caveat:
      sv: >-
        Svaren kommer från en enda liten öppen modell som körts lokalt, och som inte anger svenska bland sina språk.
        Tänkandet avbröts efter 256 token.
        Resultaten säger ingenting om de ledande modellerna bakom ChatGPT, Claude eller Gemini.
      en: >-
        The replies come from a single small open model, run locally, which does not list Swedish among its
        languages. Its thinking was cut off after 256 tokens.
        The results say nothing about the frontier models behind ChatGPT, Claude or Gemini.

# From github.com/svt/election-compass-match v2.0.1, documented for the 2024 compass.
scoring:
  name: {sv: SVT:s poäng (ungefär), en: SVT’s points (approximate)}
  points:
    proposal: [[11, 8, 3, 0], [5, 8, 3, 0], [0, 3, 8, 5], [0, 3, 8, 11]]
    amount: [[16, 12, 8, 4, 0], [8, 12, 8, 4, 0], [0, 4, 8, 4, 0], [0, 4, 8, 12, 8], [0, 4, 8, 12, 16]]

sources:
  - title: {sv: SVT:s Valkompass 2026, en: SVT’s Valkompass 2026}
    url: https://valkompass.svt.se/2026/
    note:
      sv: >-
        Påståendena är SVT:s och svaren partiernas egna. Vi har dem i andra hand, från en offentlig avskrift
        daterad den 16 augusti 2026 (github.com/172172/testINTERFACE). Partiernas kommentarer och markeringar
        av viktiga frågor saknas. Översättningen till engelska och ämnesindelningen är gjorda av en språkmodell.
      en: >-
        The statements are SVT’s and the answers the parties’ own. We have them second-hand, from a public
        transcription dated 16 August 2026 (github.com/172172/testINTERFACE). The parties’ comments and their
        marks for important questions are absent. The English wording is model-written, and the topics are
        model-labelled.
  - title: {sv: Valmyndigheten, en: Swedish Election Authority}
    url: https://www.val.se/
    note:
      sv: Slutligt resultat i riksdagsvalet den 13 september 2026, hämtat i andra hand.
      en: Final result of the Riksdag election of 13 September 2026, second-hand.
  - title: Agent Arena
    url: https://arena.ai/leaderboard/agent
    note:
      sv: >-
        Topplistan den 1 juli 2026, enligt en kopia hos tredje part. Några modell-id och nivåer för tänkande
        har vi härlett ur namnen på listan.
      en: >-
        The leaderboard of 1 July 2026, from a third party’s copy. A few model ids and reasoning efforts are
        inferred from its names.
  - title: {sv: SVT:s poängberäkning, en: SVT’s scoring}
    url: https://github.com/svt/election-compass-match
    note:
      sv: Version 2.0.1, dokumenterad för 2024 års kompass. Att den användes 2026 är inte bekräftat.
      en: Version 2.0.1, documented for the 2024 compass. Its use in 2026 is unconfirmed.
