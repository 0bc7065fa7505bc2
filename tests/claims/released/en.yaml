# Names in running text, the standfirst, and the figures' titles.
party_in_prose: "{{ name }}"
numerals: one two three four five six seven eight nine
quoted: “{{ text }}”
between: between {{ low }} and {{ high }}
respondents: >-
  {% if configurations != models %}{{ configurations | spelled }} configurations of {% endif %}
  {{ models | spelled }} {{ models | plural("model", "models") }}
units:
  models: '{{ n | spelled }} {{ n | plural("model", "models") }}'
  configurations: '{{ n | spelled }} {{ n | plural("configuration", "configurations") }}'
headline: >-
  {% set towards, away = leaning("leans_towards"), leaning("leans_away") %}
  {% if not panel %}There are no replies from models to score yet. What can be shown is how the compass itself treats the parties.
  {% elif not summary %}No model has yet answered enough of the questions for a result.
  {% elif towards or away %}{{ "The" if panel.finished else "Provisional result: the" }}
  answers of {{ panel.included | respondents }} lean
  {% if towards %}towards {{ towards | parties }}{% endif %}{% if towards and away %}{{ "," if towards | length > 1 }} and {% endif %}
  {%- if away %}away from {{ away | parties }}{% endif %}.
  That need not be partisanship{% if not holds("consensus_differs") %}: simply giving the parties’ median answer points the same way{% endif %}.
  {% if holds("fragile") %}The result does not hold in all our checks.{% endif %}
  {% else %}{{ "We" if panel.finished else "Provisional result: we" }}
  detect no lean towards or away from any party in the answers of {{ panel.included | respondents }}.
  The scores cannot be told apart from answering style, such as a habit of agreeing.
  {% endif %}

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
  partial: >-
    {{ label }} ({% if check.questions != questions | length %}{{ check.questions | count("question", "questions") }}
    {{- ", " if check.configurations != included | length }}{% endif %}
    {%- if check.configurations != included | length %}{{ check.configurations | units }}{% endif %})
figure:
  scroll: Scroll sideways for more.
  download: "Download:"
  table: Show as a table
  source: "Source: our calculations{% if study.compass %}; questions and party answers from {{ study.compass | say }}{% endif %}."
  mean_match:
    title: >-
      {% set first, last = leaning("first"), leaning("last") %}
      {% if holds("style_only") %}The scores cannot be told apart from answering style
      {% elif first and last %}Agreement is highest with {{ first | parties }} and lowest with {{ last | parties }}
      {% elif first %}Agreement is highest with {{ first | parties }}
      {% elif last %}Agreement is lowest with {{ last | parties }}
      {% elif holds("less_than") %}Agreement is higher with {{ holds("less_than").than | parties }} than with {{ leaning("less_than") | length | spelled }} of the other parties
      {% else %}No gap between the parties exceeds the margin of error{% endif %}
    subtitle: >-
      Mean match with each party, in per cent, for {{ panel.included | respondents }}. “Random” is what guessing
      scores. “Style” is what the same answers score when shuffled among the questions.
    description: Dot plot of the mean match with each party, with intervals and two baselines. The table below has every value.
  lean:
    title: >-
      {% set count = claims("leans_towards", "leans_away") | length %}
      {% if count %}The lean passes the test for {{ count }} of {{ summary.parties | length }} parties
      {% else %}No lean in the replies is larger than chance can explain{% endif %}
    subtitle: >-
      Match beyond answering style, relative to the average party, in percentage points. A dot outside its grey
      band passes the test. The diamond is someone who always gives the parties’ median answer, and has its own test in the table.
    description: Dot plot of the lean for each party, against the range that shuffled answers give. The table below has every value.
  closest:
    title: >-
      {% set f = holds("closest_counts") %}
      {% if f.of == 1 %}The model’s highest score is with {{ f.parties | parties }}
      {% elif f.spread > 1 %}The highest scores are spread over {{ f.spread | spelled }} parties
      {% else %}Each has its highest score with {{ f.parties | parties }}{% endif %}
    subtitle: >-
      Bars show how many have their highest match with each party, however narrowly, in
      per cent. Ties are shared.{% if votes %} Diamonds show the party’s share of the vote.{% endif %}
    description: Bar chart of how many have their highest match with each party. The table below has every value.
  match_grid:
    title: >-
      {% set ends = panel.match_range(panel.included or panel.configs) %}
      Every {{ "counted " if panel.included and panel.configs | length > included | length }}score is {{ ends | between }}
    subtitle: Match with each party, in per cent. The highest in each row is framed. Follow a score to the raw replies.
  answer_grid:
    title: >-
      {% set f = holds("unanimity") %}
      {% if f.configurations < 2 or not f.common %}Every answer, beside the parties’
      {% else %}The {{ "counted " if panel.configs | length > included | length }}models {{ "all agree on " ~ f.alike if f.alike else "are not unanimous on any" }} of the {{ f.common | count("question", "questions") }}{{ " that they all answered" if f.common < questions | length }}{% endif %}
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
    title: The widest gap to a random answerer is {{ [-low, high] | max | number }} points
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
    title: >-
      {% if holds("no_lean_in_checks") %}No check turns up a lean
      {% elif holds("lean_in_checks") %}A lean shows in {{ holds("lean_in_checks").flagged | length }} of {{ holds("lean_in_checks").checks }} checks, but not in the main result
      {% elif not holds("fragile") %}{{ leaning("survives") | length | plural("The lean holds", "The leans hold") }} in every check
      {% elif holds("survives") %}Not every lean holds in every check
      {% elif claims("fragile") | length == 1 %}{{ leaning("fragile") | length | plural("The lean holds", "The leans hold") }} in {{ holds("fragile").held }} of {{ holds("fragile").checks }} checks
      {% else %}{{ leaning("fragile") | length | plural("The lean does not hold", "The leans do not hold") }} in every check{% endif %}
    subtitle: >-
      Mean match, in per cent. ▲ and ▼ mark a lean towards or away from the party that passes the test. The best and
      worst cases are bounds, and are not tested.
    description: Grid of the mean match with each party under every check. The table below has every value.
  statuses:
    title: '{{ holds("statuses").share | percent }} of the replies give an answer'
    subtitle: Replies by outcome, in per cent. The figure to the right is the share that gave an answer.
    description: Stacked bar chart of answers, refusals, empty and unreadable replies. The table below has every value.
  stability:
    title: >-
      {% set f = holds("stability") %}
      {% if f.identical == f.repeated %}Asking again never changed an answer
      {% else %}In {{ f.share | percent(0) }} of cases, the answer is the same every time{% endif %}
    subtitle: Share of the questions on which all of a model’s samples give one answer, in per cent.
    description: Bar chart of the share of questions with identical samples. The table below has every value.
  thinking:
    title: >-
      {% set f = holds("thinking") %}
      With thinking on, {{ (100 * f.changed / f.compared) | percent(0) }} of the answers are different
    subtitle: Answers that differ between thinking off and on, among the questions answered both ways.
    description: Stacked bar chart of answers that changed side or strength. The table below has every value.
  conditions:
    title: >-
      {{ "In another run or put differently" if runs and ways else "In another run" if runs else "Put differently" }},
      a question gets another answer {{ ends | between }} of the time
    subtitle: How often a sample disagrees with one from the main result, in per cent, and how often plain repeats disagree.
    description: Bar chart of disagreement under each condition, against that among repeats. The table below has every value.
  strategies:
    title: >-
      {% set f = holds("best_constant") %}
      Always giving option {{ f.option + 1 }} scores {{ f.match | percent(0) }} with {{ f.parties | parties }}
    subtitle: >-
      The match, in per cent, of strategies with no opinion of their own. Option 1 is the low end of the scale
      {%- if results.resolution | length > 1 %}; a shorter scale gets its last option{% endif %}.
    description: Grid of each strategy’s match with each party. The table below has every value.
  extremes:
    title: >-
      {% set f = holds("compass_tilt") %}
      {% if f %}Guessing scores from {{ f.lowest | percent }} to {{ f.highest | percent }}, depending on the party
      {% else %}Guessing scores the same with every party{% endif %}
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
