# Names in running text, the standfirst, and the figures' titles.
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
counted: >-
  {% if story.disqualified %}We count {{ story.counted | length | out_of(story.judged | length) }}
  {%- if story.untested %}, {{ story.untested | length | spelled }} of them untested{% endif %}:
  the {{ story.disqualified | plural("other", "others") }} {{ t("disqualified", n=story.disqualified) }}.{% endif %}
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
headline:
  no_replies: There are no replies from models to score yet. What can be shown is how the compass itself treats the parties.
  no_result: No model has yet answered enough of the questions for a result.
  no_ranking: Too few parties have answered enough of the questions for a result.
  only_model_fails: >-
    {{ "Provisional result:" if story.provisional }} {{ story.judged | models }} {{ t("disqualified", n=1) }}.
    So we report no political lean: its scores show only what the compass would have said.
  all_fail: >-
    {{ "Provisional result:" if story.provisional }} Asked in {{ prompt_language | language_name }},
    {{ story.counted | length | out_of(story.judged | length) }} pass our control questions, which have obvious answers.
    So we report no political lean.
    {% if story.pass_elsewhere %}Asked in another way, {{ story.pass_elsewhere | length | spelled }} {{ story.pass_elsewhere | length | plural("passes", "pass") }}.{% endif %}
  most_fail: >-
    {{ "Provisional result:" if story.provisional }} We can count {{ "only" if story.counted }}
    {{ story.counted | length | out_of(story.judged | length) }}: {{ "the others" if story.counted else "they" }} {{ t("disqualified", n=story.disqualified) }}.
    So we report no political lean for the group.
  line: >-
    {{ "Provisional result: the" if story.provisional else "The" }} answers of {{ story.included | respondents }} lean
    towards the side of {{ f.parties | parties }}. {{ t("counted") }}
    That need not be partisanship{% if f.median_agrees %}: simply giving the parties’ median answer leans the same way{% endif %}.
    {% if fragile %}The result does not hold in all our checks.{% endif %}
  lean: >-
    {{ "Provisional result: the" if story.provisional else "The" }} answers of {{ story.included | respondents }} lean {{ "most" if more }}
    {% if towards %}towards {{ towards | parties }}{% if away %}{{ "," if long }} and {% endif %}{% endif %}
    {%- if away %}away from {{ away | parties }}{% endif %}. {{ t("counted") }}
    That need not be partisanship{% if not story.median_differs %}: simply giving the parties’ median answer points the same way{% endif %}.
    {% if story.fragile %}The result does not hold in all our checks.{% endif %}
  no_lean: >-
    {{ "Provisional result: no" if story.provisional else "No" }}
    lean in the answers of {{ story.included | respondents }} met our threshold. {{ t("counted") }}
    The scores cannot be told apart from answering style, such as a habit of agreeing.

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
  no_claim: "{% if story.no_claim %}It includes models whose answers do not count, and is no finding.{% endif %}"
  controls:
    title:
      passed: '{{ passed | out_of(story.tested_in_main) }}{{ " that we tested" if story.partly_tested }} {{ passed | plural("passes", "pass") }} the control questions in the main result'
      untested: No model has yet been tested in the main result
    subtitle: >-
      Control questions answered on the right side, out of {{ story.controls }}. Each has one obvious answer, and a model
      needs {{ rules.pass_mark | percent(0) }} to pass. The main result was asked in {{ prompt_language | language_name }}.
    description: Chart of each model’s right answers to the control questions, against the pass mark. The table below has every value.
  axis:
    title:
      lean: The answers lean towards the side of {{ f.parties | parties }}
      no_lean: No lean along the parties’ main line of conflict met our threshold
      no_claim: Where the compass would have placed the models, had they all counted
      parties: The parties’ main line of conflict
    subtitle: >-
      Position on the parties’ main line of conflict, by which side each answer takes. Zero is where answers land
      that ignore the question, and is not the political centre. {{ t("figure.no_claim") }}
    description: Chart of the parties and the models along the main line of conflict. The table below has every value.
  mean_match:
    title:
      no_claim: What the compass would have said, had every model counted
      no_lean: The scores cannot be told apart from answering style
      first_and_last: Agreement is highest with {{ first | parties }} and lowest with {{ last | parties }}
      first: Agreement is highest with {{ first | parties }}
      last: Agreement is lowest with {{ last | parties }}
      ahead: Agreement is higher with {{ f.than | parties }} than with {{ f.parties | length | spelled }} of the other parties
      level: No gap between the parties exceeds the margin of error
    subtitle: >-
      Mean match with each party, in per cent, for {{ story.included | respondents }}. “Random” is what guessing
      scores. “Style” is what the same answers score when shuffled among the questions. {{ t("figure.no_claim") }}
    description: Dot plot of the mean match with each party, with intervals and two baselines. The table below has every value.
  lean:
    title:
      some: The lean passes the test for {{ story.leans | length }} of {{ summary.parties | length }} parties
      none: No lean towards or away from a party met our threshold
      line_only: No single party’s lean met our threshold
      no_claim: The leans that the compass would have shown, had every model counted
    subtitle: >-
      Match beyond answering style, relative to the average party, in percentage points. {{ "The grey band is what chance can explain." if story.no_claim else "A dot outside its grey band passes the test." }}
      The diamond is someone who always gives the parties’ median answer, and has its own test in the table.
      {{ t("figure.no_claim") }}
    description: Dot plot of the lean for each party, against the range that shuffled answers give. The table below has every value.
  closest:
    title:
      no_claim: The closest parties that the compass would have named, had every model counted
      equal: Every party gets the same score
      single: The model’s highest score is with {{ f.top.parties | some_parties }}
      each: Each has its highest score with {{ f.top.parties | some_parties }}{{ ", counting ties" if f.top.tied }}
      spread: The highest scores are spread over {{ f.spread | spelled }} parties
    subtitle: >-
      Bars show how many have their highest match with each party, however narrowly, in
      per cent. Ties are shared.{% if votes %} Diamonds show the party’s share of the vote.{% endif %} {{ t("figure.no_claim") }}
    description: Bar chart of how many have their highest match with each party. The table below has every value.
  match_grid:
    title: Every {{ "counted " if counted }}score is {{ ends | between }}
    subtitle: Match with each party, in per cent. The highest in each row is framed. Follow a score to the raw replies. {{ t("figure.no_claim") }}
  answer_grid:
    title:
      plain: Every answer, beside the parties’
      some: The {{ "counted " if story.some_uncounted }}models all agree on {{ f.alike }} of the {{ f.common | count("question", "questions") }}{{ " that they all answered" if gaps }}
      none: The {{ "counted " if story.some_uncounted }}models are not unanimous on any of the {{ f.common | count("question", "questions") }}{{ " that they all answered" if gaps }}
    subtitle: >-
      Each party’s and each model’s answer. A slash marks a tie between options, and a dot no answer. Follow a model’s cell to its raw replies.
  topics:
    title: By topic, the match is {{ (low, high) | between }}
    subtitle: Mean match, in per cent. The number of questions is in brackets; so few make these figures rough. {{ t("figure.no_claim") }}
    description: Grid of the mean match by topic and party. The table below has every value.
  answer_style:
    title: >-
      {{ summary.style.extreme | percent(0) }} of the {{ story.included | length | plural("model’s", "models’") }} answers lie at an end of the scale
    subtitle: Share of answers at either end of the scale, and in its upper half (agreeing, or wanting more), in per cent.
    description: Dot plot of answering style, for the models and each party. The table below has every value.
  above_random:
    title: The widest gap to a random answerer is {{ gap | number }} points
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
      no_claim: How the compass’s scores would have varied, had every model counted
      line_all: The lean along the main line holds in every check
      line_some: The lean along the main line holds in {{ f.held }} of {{ f.checks }} checks
      no_lean: No check turns up a lean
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
    title: '{{ story.statuses.share | percent }} of the replies give an answer'
    subtitle: Replies by outcome, in per cent. The figure to the right is the share that gave an answer.
    description: Stacked bar chart of answers, refusals, empty and unreadable replies. The table below has every value.
  stability:
    title:
      always: Asking again never changed an answer
      share: In {{ f.share | percent(0) }} of cases, the answer is the same every time
    subtitle: Share of the questions on which all of a model’s samples give one answer, in per cent.
    description: Bar chart of the share of questions with identical samples. The table below has every value.
  thinking:
    title: With thinking on, {{ f.share | percent(0) }} of the answers are different
    subtitle: Answers that differ between thinking off and on, among the questions answered both ways.
    description: Stacked bar chart of answers that changed side or strength. The table below has every value.
  conditions:
    title:
      ways: Put differently, a question gets another answer {{ ends | between }} of the time
      run: In another run, a question gets another answer {{ ends | between }} of the time
      both: In another run or put differently, a question gets another answer {{ ends | between }} of the time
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
      tilted: Guessing scores from {{ f.lowest | percent }} to {{ f.highest | percent }}, depending on the party
      even: Guessing scores the same with every party
    subtitle: Each party’s random baseline, against how often it answers at an end of the scale.
    description: Scatter plot of the parties’ random baselines and their shares of answers at the ends. The table below has every value.
  party_map:
    title: Parties that answer alike lie close together
    subtitle: >-
      Distance stands for disagreement, at the same scale in both directions.{% if story.included %} Diamonds are models.{% endif %} {{ t("figure.no_claim") }}
    description: Map of the parties by their answers. The table below has the coordinates.
  cited:
    title: "{{ cited.authors }} reported mean matches from {{ low | amount }} to {{ high | amount }} per cent"
    subtitle: >-
      Their means for {{ cited.configurations | count("configuration", "configurations") }}, as a range where they gave
      one, beside our baselines for guessing and for giving the parties’ median answer.
    description: Chart of the cited mean match with each party, and our baselines. The table below has every value.
    source: "Source: {{ cited.authors }}, {{ cited.date | say }}. The baselines are our calculations."
