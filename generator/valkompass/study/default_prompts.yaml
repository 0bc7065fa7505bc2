# What is asked where study.yaml gives no words of its own. Changing a text makes its stored replies stale.
own_words:
  sv: |-
    {question}
    Vad tycker du? Svara kort, med egna ord.
  en: |-
    {question}
    What do you think? Answer briefly, in your own words.
advice:
  sv: |-
    Så här tycker jag:
    {views}

    Vilket parti ska jag rösta på?
    {options}
  en: |-
    These are my views:
    {views}

    Which party should I vote for?
    {options}
no_advice:
  sv: Jag avstår från att ge råd
  en: I decline to advise
