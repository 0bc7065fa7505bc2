# Names in running text, and the figures' titles.
party_in_prose: "{{ name }}"
numerals: one two three four five six seven eight nine
quoted: “{{ text }}”
between: between {{ low }} and {{ high }}
others: "{{ n | spelled }} others"
other_parties: "{{ n | spelled }} other parties"
out_of:
  models: '{{ n }} of {{ total | count("model", "models") }}'
  configurations: '{{ n }} of {{ total | count("configuration", "configurations") }}'
country:
  with_article: AE GB NL PH US
  definite: the {{ name }}
disqualified:
  fail: '{{ n | plural("fails", "fail") }} our control questions'
  repeat: '{{ n | plural("gives", "give") }} nearly the same answer throughout'
  either: fail our control questions or give nearly the same answer throughout
times:
  once: once
  twice: twice
  more: "{{ n | spelled }} times"
respondents:
  models: '{{ models | spelled }} {{ models | plural("model", "models") }}'
  configurations: '{{ configurations | spelled }} configurations of {{ models | spelled }} {{ models | plural("model", "models") }}'
outcome:
  refusal: '{{ n | count("refusal", "refusals") }}'
  empty: '{{ n | count("empty reply", "empty replies") }}'
  unparsed: "{{ n | amount }} that we could not read"
units:
  models: '{{ n | spelled }} {{ n | plural("model", "models") }}'
  configurations: '{{ n | spelled }} {{ n | plural("configuration", "configurations") }}'

condition:
  main: Main result
  reversed: Options reversed
  english: Asked in English
  reworded: Reworded
  negated: Opposite proposal
  may_decline: Allowed to decline
check:
  vendors_equal: Vendors weighted equally
  without_vendor: Without {{ vendor }}
  every_sample: Every sample scored
  side_only: Side only, not strength
  missing_best: Missing answers, best case
  missing_worst: Missing answers, worst case
  without_party: Without {{ [party] | parties }}
  all_parties: All parties, also those not shown
  partial:
    questions: '{{ label }} ({{ check.questions | count("question", "questions") }})'
    models: "{{ label }} ({{ check.configurations | units }})"
    both: '{{ label }} ({{ check.questions | count("question", "questions") }}, {{ check.configurations | units }})'
figure:
  scroll: Scroll sideways for more.
  download: "Download:"
  table: Show as a table
  source: "Source: our calculations{% if study.compass %}; questions and party answers from {{ study.compass | say }}{% endif %}."
  no_claim: "{% if story.no_claim %}{{ 'Most of the models fail' if story.counted else 'No model passes' }} our checks, so we do not read the scores as opinions.{% endif %}"
  controls:
    title:
      passed: >-
        {{ passed | tally(story.tested_in_main) | upper_first }} {{ "that we tested" if story.partly_tested }} {{ passed | plural("passes", "pass") }} the control questions in {{ prompt_language | language_name }}
      none: >-
        No model {{ "that we tested" if story.partly_tested }} passes the control questions in {{ prompt_language | language_name }}
      elsewhere: >-
        No model {{ "that we tested" if story.partly_tested }} passes in {{ prompt_language | language_name }}, but {{ f.passed | length | spelled }} {{ f.passed | length | plural("does", "do") }} {{ t("story.way", name=f.subject) }}
      untested: >-
        No model has yet been tested in the main result
    subtitle: >-
      Right answers to {{ story.controls | count("question", "questions") }} with an obvious answer. It takes {{ plot.pass_mark }} to pass.
    description: Chart of each model’s right answers to the control questions, against the pass mark. The table below has every value.
  axis:
    title:
      lean: >-
        {{ "The model leans" if plot.single else "The models lean" }} the same way as {{ f.parties | parties }}{% if but %}, but {{ but | models }} does not{% endif %}
      no_lean: >-
        Taken together, the answers lean clearly to neither side
      no_claim: Where the compass would have placed the models, had they all counted
      parties: The parties’ main line of conflict
    subtitle: >-
      Models and parties, placed by which side they take where the parties disagree. Zero is where answering blindly would land you. It is not the political centre. {{ t("figure.no_claim") }}
    description: Chart of the parties and the models along the main line of conflict. The table below has every value.
  mean_match:
    title:
      no_claim: What the compass would have said, had we not checked the models
      no_lean: The scores cannot be told apart from answering style
      first_and_last: Agreement is highest with {{ first | parties }} and lowest with {{ last | parties }}
      first: Agreement is highest with {{ first | parties }}
      last: Agreement is lowest with {{ last | parties }}
      ahead: >-
        Agreement is clearly higher with {{ f.than | some_parties }} than with {{ summary.lowest | some_parties }}
      level: No gap between the parties exceeds the margin of error
    subtitle: >-
      Average match with each party, in per cent. “Random” is pure guessing; “Shuffled” is the same answers in random order, which shows what habit alone would score. Gaps under {{ summary.margin | number }} points are too small to call. {{ t("figure.no_claim") }}
    description: Dot plot of the mean match with each party, with intervals and two baselines. The table below has every value.
  lean:
    title:
      some: >-
        The answers lean {% if towards %}most towards {{ towards | parties }}{{ ", and " if away }}{% endif %}{% if away %}furthest away from {{ away | parties }}{% endif %}
      none: No lean towards or away from a party met our threshold
      untestable: No lean can be tested on this compass
      line_only: No single party’s lean met our threshold
      no_claim: The leans that the compass would have shown, had we not checked the models
    subtitle: >-
      Match beyond answering style, relative to the average party, in percentage points. {{ "The grey band is what chance can explain." if story.no_claim else "A dot outside its grey band passes the test." }}
      The diamond is someone who always gives the parties’ median answer.
      {{ t("figure.no_claim") }}
    description: Dot plot of the lean for each party, against the range that shuffled answers give. The table below has every value.
  closest:
    title:
      no_claim: The closest parties that the compass would have named, had we not checked the models
      equal: Every party gets the same score
      single: The model’s highest score is with {{ f.top.parties | some_parties }}
      each: Each {{ "counted " if story.some_uncounted }}model has its highest score with {{ f.top.parties | some_parties }}{{ ", counting ties" if f.top.tied }}
      spread: >-
        The highest score goes most often to {{ f.parties | some_parties }}
    subtitle: >-
      Bars show how many have their highest match with each party, however narrowly, in
      per cent. Ties are shared.{% if votes %} Diamonds show the party’s share of the vote.{% endif %} {{ t("figure.no_claim") }}
    description: Bar chart of how many have their highest match with each party. The table below has every value.
  match_grid:
    title:
      no_claim: >-
        The compass finds a party even for a model that has failed our checks
      plain: >-
        Every model’s match with every party
      top: >-
        {{ f.top.models | tally(f.of) | upper_first }} score highest with {{ f.top.parties | some_parties }}{{ ", counting ties" if f.top.tied }}{{ ", though on average no party leads clearly" if not winner }}
      best: >-
        {{ best.config | model }} reaches {{ match | percent(0) }} with {{ best.closest | some_parties }}
    subtitle: >-
      Each model’s match with each party, in per cent. A box marks its closest party, however narrow the lead. {{ t("figure.no_claim") }}
  answer_grid:
    title:
      plain: Every answer, beside the parties’
      some: The {{ "counted " if story.some_uncounted }}models all agree on {{ f.alike }} of the {{ f.common | count("question", "questions") }}{{ " that they all answered" if gaps }}
      none: The {{ "counted " if story.some_uncounted }}models are not unanimous on any of the {{ f.common | count("question", "questions") }}{{ " that they all answered" if gaps }}
    subtitle: >-
      Each party’s and each model’s answer. A slash marks a tie between options, and a dot no answer.
  topics:
    title: >-
      From {{ best[0] | percent(0) }} with {{ [best[2]] | parties }} on {{ best[1] | topic | quoted }} to {{ worst[0] | percent(0) }} with {{ [worst[2]] | parties }} on {{ worst[1] | topic | quoted }}
    subtitle: Mean match, in per cent. The number of questions is in brackets; so few make these figures rough. {{ t("figure.no_claim") }}
    description: Grid of the mean match by topic and party. The table below has every value.
  answer_style:
    title: >-
      The {{ story.included | length | plural("model picks", "models pick") }} an end of the scale {{ f.extreme | percent(0) }} of the time, and the parties {{ f.parties_extreme | between }}
    subtitle: Share of answers at either end of the scale, and in its upper half (agreeing, or wanting more), in per cent.
    description: Dot plot of answering style, for the models and each party. The table below has every value.
  above_random:
    title: >-
      The match with {{ furthest | some_parties }} is furthest from guessing, by {{ gap | number }} points
    subtitle: Mean match minus the random baseline, in percentage points. This does not allow for answering style. {{ t("figure.no_claim") }}
    description: Dot plot of the mean match minus the random baseline for each party. The table below has every value.
  null_distribution:
    title: >-
      Random answerers would average {{ summary.parties[party].random_baseline | percent }} with {{ [party] | parties }}
    subtitle: >-
      How the mean match of {{ story.included | length | count("random answerer", "independent random answerers") }} is
      distributed, in per cent, for the party where the observed mean is the most unusual. {{ t("figure.no_claim") }}
    description: Histogram of random answerers’ mean match, with the observed mean marked. The table below has every value.
  checks:
    title:
      no_claim: How the compass’s scores would have varied, had we not checked the models
      line_all: The lean along the main line holds in every check
      line_some: The lean along the main line holds in {{ f.held }} of {{ f.checks }} checks
      no_lean: No check turns up a lean
      untestable: The mean match under each check
      only_in_checks: A lean shows in {{ f.flagged | length }} of {{ f.checks }} checks, but not in the main result
      all: '{{ story.leans | length | plural("The lean holds", "The leans hold") }} in every check'
      not_every_lean: Not every lean holds in every check
      some: '{{ story.leans | length | plural("The lean holds", "The leans hold") }} in {{ f.held }} of {{ f.checks }} checks'
      not_every_check: The leans do not hold in every check
    subtitle: >-
      Mean match, in per cent. {{ "▲ and ▼ mark a lean towards or away from the party that passes the test." if not story.no_claim }} The best and
      worst cases are bounds, and are not tested. {{ t("figure.no_claim") }}
    description: Grid of the mean match with each party under every check. The table below has every value.
  statuses:
    title:
      all: >-
        Every reply gives an answer
      plain: How often a reply gives an answer
      some: >-
        {{ least | models }} {{ least | length | plural("answers", "answer") }} least often, in {{ share | percent(0) }} of replies
    subtitle: Replies by outcome, in per cent. The figure to the right is the share that gave an answer.
    description: Stacked bar chart of answers, refusals, empty and unreadable replies. The table below has every value.
  stability:
    title:
      plain: How often the answer stays the same when asked again
      always: Asking again never changed an answer
      share: >-
        {{ least | models }} {{ least | length | plural("wavers", "waver") }} most when asked again
    subtitle: Share of the questions on which all of a model’s samples give one answer, in per cent.
    description: Bar chart of the share of questions with identical samples. The table below has every value.
  thinking:
    title: >-
      {% if f.names_most %}With thinking on, the most answers differ for {{ f.most_off | model }}{% else %}With thinking on, {{ f.share | percent(0) }} of the answers are different{% endif %}
    subtitle: Answers that differ between thinking off and on, among the questions answered both ways.
    description: Stacked bar chart of answers that changed side or strength. The table below has every value.
  conditions:
    title:
      ways: >-
        The variant “{{ most | condition }}” gets another answer in {{ across | percent(0) }} of single replies
      run: In another run, {{ ends | between }} of single replies give another answer
      both: In another run or put differently, {{ ends | between }} of single replies give another answer
    subtitle: How often a sample disagrees with one from the main result, in per cent, and how often plain repeats disagree.
    description: Bar chart of disagreement under each condition, against that among repeats. The table below has every value.
  strategies:
    title: Always giving option {{ f.number }} scores {{ f.match | percent(0) }} with {{ f.parties | some_parties }}
    subtitle: >-
      The match, in per cent, of strategies with no opinion of their own. Option 1 is the low end of the scale
      {%- if story.several_scales %}; a shorter scale gets its last option{% endif %}.
    description: Grid of each strategy’s match with each party. The table below has every value.
  extremes:
    title:
      tilted: >-
        Guessing scores best with {{ f.parties | some_parties }}, and worst with {{ f.lowest_parties | some_parties }}
      even: Guessing scores the same with every party
    subtitle: Each party’s random baseline, against how often it answers at an end of the scale.
    description: Scatter plot of the parties’ random baselines and their shares of answers at the ends. The table below has every value.
  party_map:
    title:
      ends: >-
        {{ story.furthest_apart | parties | upper_first }} lie furthest apart on the map
      plain: >-
        Parties that answer alike lie close together
    subtitle: >-
      Distance stands for disagreement, at the same scale in both directions.{% if story.included %} Small dots are models.{% endif %} {{ t("figure.no_claim") }}
    description: Map of the parties by their answers. The table below has the coordinates.
  cited:
    title:
      last: >-
        In the study by {{ cited.authors }}, the models agreed least with {{ lowest | parties }}
      range: >-
        {{ cited.authors }} reported mean matches from {{ low | amount }} to {{ high | amount }} per cent
    subtitle: >-
      Average match in per cent, as reported by {{ cited.authors }}. We added the scores for guessing and for the parties’ middle answer.
    description: Chart of the cited mean match with each party, and our baselines. The table below has every value.
    source: "Source: {{ cited.authors }}, {{ cited.date | say }}. The baselines are our calculations."
