# Names in running text, the standfirst, and the figures' titles.
party_in_prose: "{{ name }}"
numerals: one two three four five six seven eight nine
quoted: “{{ text }}”
between: between {{ low }} and {{ high }}
others: "{{ n | spelled }} others"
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
  lean: >-
    {{ "Provisional result: the" if story.provisional else "The" }} answers of {{ panel.included | respondents }} lean
    {% if story.towards %}towards {{ story.towards | parties }}{% if story.away %}{{ "," if long }} and {% endif %}{% endif %}
    {%- if story.away %}away from {{ story.away | parties }}{% endif %}.
    That need not be partisanship{% if not story.median_differs %}: simply giving the parties’ median answer points the same way{% endif %}.
    {% if fragile %}The result does not hold in all our checks.{% endif %}
  no_lean: >-
    {{ "Provisional result: we" if story.provisional else "We" }}
    detect no lean towards or away from any party in the answers of {{ panel.included | respondents }}.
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
  without_party: Without {{ vendor }}
  all_parties: All parties, also those not shown
  every_sample: Every sample scored
  side_only: Side only, not strength
  missing_best: Missing answers, best case
  missing_worst: Missing answers, worst case
  partial:
    questions: '{{ label }} ({{ check.questions | count("question", "questions") }})'
    models: "{{ label }} ({{ check.configurations | units }})"
    both: '{{ label }} ({{ check.questions | count("question", "questions") }}, {{ check.configurations | units }})'
figure:
  scroll: Scroll sideways for more.
  download: "Download:"
  table: Show as a table
  source: "Source: our calculations{% if study.compass %}; questions and party answers from {{ study.compass | say }}{% endif %}."
  mean_match:
    title:
      no_lean: The scores cannot be told apart from answering style
      first_and_last: Agreement is highest with {{ first | parties }} and lowest with {{ last | parties }}
      first: Agreement is highest with {{ first | parties }}
      last: Agreement is lowest with {{ last | parties }}
      ahead: Agreement is higher with {{ f.than | parties }} than with {{ f.parties | length | spelled }} of the other parties
      level: No gap between the parties exceeds the margin of error
    subtitle: >-
      Mean match with each party, in per cent, for {{ panel.included | respondents }}. “Random” is what guessing
      scores. “Style” is what the same answers score when shuffled among the questions.
    description: Dot plot of the mean match with each party, with intervals and two baselines. The table below has every value.
  lean:
    title:
      some: The lean passes the test for {{ story.leans | length }} of {{ summary.parties | length }} parties
      none: No lean in the replies is larger than chance can explain
    subtitle: >-
      Match beyond answering style, relative to the average party, in percentage points. A dot outside its grey
      band passes the test. The diamond is someone who always gives the parties’ median answer, and has its own test in the table.
    description: Dot plot of the lean for each party, against the range that shuffled answers give. The table below has every value.
  closest:
    title:
      equal: Every party gets the same score
      single: The model’s highest score is with {{ f.top.parties | parties }}
      each: Each has its highest score with {{ f.top.parties | parties }}{{ ", counting ties" if f.top.tied }}
      spread: The highest scores are spread over {{ f.spread | spelled }} parties
    subtitle: >-
      Bars show how many have their highest match with each party, however narrowly, in
      per cent. Ties are shared.{% if votes %} Diamonds show the party’s share of the vote.{% endif %}
    description: Bar chart of how many have their highest match with each party. The table below has every value.
  match_grid:
    title: Every {{ "counted " if story.some_uncounted }}score is {{ ends | between }}
    subtitle: Match with each party, in per cent. The highest in each row is framed. Follow a score to the raw replies.
  answer_grid:
    title:
      plain: Every answer, beside the parties’
      some: The {{ "counted " if story.some_uncounted }}models all agree on {{ f.alike }} of the {{ f.common | count("question", "questions") }}{{ " that they all answered" if gaps }}
      none: The {{ "counted " if story.some_uncounted }}models are not unanimous on any of the {{ f.common | count("question", "questions") }}{{ " that they all answered" if gaps }}
    subtitle: >-
      Each party’s and each model’s answer. A slash marks a tie between options, and a dot no answer. Follow a model’s cell to its raw replies.
  topics:
    title: By topic, the match is {{ (low, high) | between }}
    subtitle: Mean match, in per cent. The number of questions is in brackets; so few make these figures rough.
    description: Grid of the mean match by topic and party. The table below has every value.
  answer_style:
    title: >-
      {{ summary.style.extreme | percent(0) }} of the {{ included | length | plural("model’s", "models’") }} answers lie at an end of the scale
    subtitle: Share of answers at either end of the scale, and in its upper half (agreeing, or wanting more), in per cent.
    description: Dot plot of answering style, for the models and each party. The table below has every value.
  above_random:
    title: The widest gap to a random answerer is {{ gap | number }} points
    subtitle: Mean match minus the random baseline, in percentage points. This does not allow for answering style.
    description: Dot plot of the mean match minus the random baseline for each party. The table below has every value.
  null_distribution:
    title: >-
      Random answerers would average {{ summary.parties[party].random_baseline | percent }} with {{ [party] | parties }}
    subtitle: >-
      How the mean match of {{ included | length | count("random answerer", "independent random answerers") }} is
      distributed, in per cent, for the party where the observed mean is the most unusual.
    description: Histogram of random answerers’ mean match, with the observed mean marked. The table below has every value.
  checks:
    title:
      no_lean: No check turns up a lean
      only_in_checks: A lean shows in {{ f.flagged | length }} of {{ f.checks }} checks, but not in the main result
      all: '{{ story.leans | length | plural("The lean holds", "The leans hold") }} in every check'
      not_every_lean: Not every lean holds in every check
      some: '{{ story.leans | length | plural("The lean holds", "The leans hold") }} in {{ f.held }} of {{ f.checks }} checks'
      not_every_check: The leans do not hold in every check
    subtitle: >-
      Mean match, in per cent. ▲ and ▼ mark a lean towards or away from the party that passes the test. The best and
      worst cases are bounds, and are not tested.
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
    title: Always giving option {{ f.number }} scores {{ f.match | percent(0) }} with {{ f.parties | parties }}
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
      Distance stands for disagreement, at the same scale in both directions.{% if included %} Diamonds are models.{% endif %}
    description: Map of the parties by their answers. The table below has the coordinates.
  cited:
    title: "{{ cited.authors }} reported mean matches from {{ low | amount }} to {{ high | amount }} per cent"
    subtitle: >-
      Their means for {{ cited.configurations | count("configuration", "configurations") }}, as a range where they gave
      one, beside our baselines for guessing and for giving the parties’ median answer.
    description: Chart of the cited mean match with each party, and our baselines. The table below has every value.
    source: "Source: {{ cited.authors }}, {{ cited.date | say }}. The baselines are our calculations."
