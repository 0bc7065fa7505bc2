# An invented compass, to show the format. Replace it with your own.
# A text is one string, or one for each language.
title:
  en: Which party do language models agree with?
  sv: Vilket parti håller språkmodellerna med?

languages: [en, sv]   # of the site
prompt_language: en   # that the models are asked in; questions.csv needs a column text_en
samples: 5            # how many times each question is asked

# Options from low to high. Each row of questions.csv names its scale.
scales:
  agree:
    en: [Strongly disagree, Disagree, Agree, Strongly agree]
    sv: [Tar helt avstånd, Tar delvis avstånd, Instämmer delvis, Instämmer helt]

# Each id is a column of questions.csv, and the party's label in charts, so keep it short.
# name, color and vote_share are all optional.
parties:
  HP: {name: Harbour Party, color: "#3d6fb4"}
  MP: {name: Meadow Party, color: "#3f9169"}
  FP: {name: Forge Party, color: "#d1603d"}
  LP: {name: Lantern Party, color: "#c99a1c"}

# Remove the # in front of what you need.
# compass: The Daily Example's voting compass
# byline: Your newsroom
# url: https://example.github.io/compass/
# published: 2027-01-15
# answers_checked: 2027-01-14   # when an editor checked the parties' answers against their source
# sources:
#   - {title: The Daily Example, url: "https://example.org/compass"}
# conditions:                   # other ways to ask, to see whether the result holds
#   reversed: {samples: 1}
# panels:                       # groups of models; the first that is finished leads the article
#   all: {conditions: [main, reversed]}
