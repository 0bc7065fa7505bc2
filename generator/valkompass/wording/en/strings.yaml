# Each string is a Jinja template, with the names and filters that articles have.
locale: en_GB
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
no_answer: No answer
no_replies: There are no replies to show yet.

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

nav:
  home: Models and the compass
  skip: Skip to content
  languages: Languages
  pages: Pages
  contents: Contents
  index: Article
  models: Models
  questions: Questions
  compass: Your turn
  method: Method
  data: Data
byline:
  by: By {{ name }}
  published: Published
  updated: Updated
footer:
  corrections: Corrections
  no_advice: A model’s answers are not beliefs or endorsements, and nothing here is voting advice.
front:
  read: Read in English
missing:
  title: This page does not exist
card:
  alt: The article’s title, above its lead chart.
method:
  title: Method
  intro: Each statistic in plain words and as a formula, with what it can and cannot show.

panel:
  all: All models
  switch: Panels
  state: >-
    {% if not item.finished %}Replies are still missing, so this panel is unfinished.{% endif %}
    Run: {{ item.run }}.
  left_out: Shown, but left out of the panel’s means.
left_out:
  excluded: excluded by the editors
  no_replies: no replies yet
  unfinished: replies to some questions are still missing
  coverage: answered under {{ study.minimum_coverage | percent(0) }} of the questions
table:
  filter: Filter
  none: Nothing matches.
status:
  answer: Answer
  refusal: Refusal
  empty: Empty
  unparsed: Unreadable
mode:
  strict: strict schema
  soft: soft JSON
  unknown: not recorded
standing:
  stale: stale, not scored
  duplicate: duplicate, not scored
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
strategy:
  random: At random
  constant: Always option {{ option }}
  consensus: The parties’ median answer

models:
  title: The models
  intro: Each model’s match with each party, in per cent. Follow a name or a score to the raw replies.
  left_out: Left out of the panel’s means
  unshown: With stored replies that are not scored
model:
  intro: "{{ name }}: its match with each party, its answer to each question, and every raw request and reply."
  default_reasoning: the provider’s default
  matches: Match with each party
  matches_note: >-
    These scores describe one configuration and are no finding on their own. The style baseline is what
    its answers score when shuffled among the questions.
  unfinished: Replies to some questions are still missing.
  low_coverage: It answered too few questions to count in a panel’s means.
  conditions: When the question is put differently
  answers: Answers and raw replies
  tied: tied
  sample: Sample
  raw: Exact request and raw responses
  request: Request
  response: Response
  others: Other conditions and runs
questions:
  title: The questions
  intro: Where the parties and the models stand, question by question.
question:
  intro: "Where the parties and the models stand on: {{ text }}"
  original: "Translated. The models were asked:"
  parties: The parties
  missed: Replies without an answer
  none_missed: No model refused, and every reply gave an answer.
  wordings: Other wordings
  model_written: model-written
  previous: ← Previous question
  next: Next question →
compass:
  title: Which model answers most like you?
  intro: Answer as many questions as you like, and see which models come closest. We rank no parties, since we give no voting advice.
  privacy: Your answers are sent nowhere. They are kept only in this page’s address, so anyone you give the address to can see them.
  needs_script: The comparison runs in your browser and needs JavaScript.
  no_models: No model has yet answered enough questions to be compared with you.
  skip: Skip
  answered: Answered
  show: See the result
  result: Your closest models
  result_note: The match is the mean agreement on the questions that you both answered. Small differences mean little.
  empty: Answer at least one question to see a result.
  common: Questions
  share: Link to your answers
  reset: Start again
data:
  title: The data
  intro: Every stored call to a model, {{ count | amount }} in all, with its request where known, its raw reply and the answer we read from it.
  files: Files
  file: File
  holds: Contents
  formats: >-
    Files are UTF-8, with English column names and unrounded numbers. In CSV, text that a spreadsheet could
    take for a formula has an apostrophe in front; JSON Lines and Parquet are exact.
  checksums: SHA-256 checksums
  card: Data set card for Hugging Face
  cite: How to cite
  citation: >-
    {% if study.byline %}{{ study.byline | say }}. {% endif %}“{{ title }}”. Article and data set
    {%- if updated %}, version of {{ updated | date }}{% endif %}. {{ url or "" }}
  rights: The compass’s questions and the parties’ answers belong to their publishers, and no licence from us covers them.
  dictionary: Data dictionary
file:
  replies: Every stored call
  scores: Each configuration’s match with each party
  answers: Each configuration’s answer to each question
  parties: Baselines and map positions
  panels: Each panel’s means, intervals and tests
  checks: The panels’ results under every check
  changes: Answers changed by conditions, runs and thinking
  topics: Mean match by topic
  configurations: Answer rates, stability and map positions
  questions: The questions and the parties’ answers
  findings: Every claim, with its numbers and its test
  dictionary: What each column means
  citation: How to cite

key:
  interval: 95% interval
  random: Random
  style: Style
  mean: Mean
  shuffled: Explained by chance
  lean: Lean
  consensus: Median answer
  voters: Share of voters
  of: "{{ part | amount }} of {{ whole | amount }}"
  models: '{{ included | length | plural("Model", "Models") }}'
  extreme: End of the scale
  agreeing: Upper half
  observed: "Observed: {{ value | percent }}"
  random_panels: Random answerers
  others: The other {{ count }}
  all: All {{ count }}
  side: Changed side
  strength: Changed strength
  across: Against the main result
  within: Simply repeated
  earlier_run: Earlier run ({{ run }})
  random_axis: ↑ A random answerer’s match, %
  extreme_axis: The party’s answers at an end of the scale, % →
  map_scale: about {{ points }} percentage points of match
  cited: "{{ authors }}"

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

label:
  party: Party
  model: Model
  vendor: Vendor
  reasoning: Thinking
  asked: Asked
  answered: Questions answered
  providers: Served by
  servers: Server
  revisions: Revision of the weights
  sources: Imported from
  run: Run
  question: Question
  questions: Questions
  topic: Topic
  commonest: Commonest answer
  share: Share
  match: Match
  mean_match: Mean match, %
  low: Interval from
  high: Interval to
  highest_share: Highest in % of draws
  random_baseline: Random baseline
  style_baseline: Style baseline
  lean: Lean
  leans: Leans
  p_shuffle: p
  consensus_lean: Median answer’s lean
  consensus_p: Median answer’s p
  consensus_match: Median answer’s match
  closest: Highest match
  closest_count: Closest for
  closest_share: Closest for, %
  last_count: Last for
  vote_share: Share of voters, %
  respondent: Who
  extreme: End of the scale, %
  agreeing: Upper half, %
  extreme_answers: Answers at an end
  above_random: Mean minus baseline
  p_random: p, if independent
  p_last: p for last place
  from: Mean match from
  to: To
  panels: Random panels, %
  check: Check
  configurations: Configurations
  mode: Format
  answer: Answers
  refusal: Refusals
  empty: Empty
  unparsed: Unreadable
  answer_rate: Answered, %
  repeated: Questions repeated
  identical: Identical
  identical_share: Identical, %
  change: Condition
  compared: Compared
  changed: Changed
  side: Side
  strength: Strength
  across: Disagree, %
  within: Repeats disagree, %
  closest_off: Closest, off
  closest_on: Closest, on
  reasoning_tokens: Thinking tokens per reply
  strategy: Strategy
  random_first: Closest at random, %
  random_last: Last at random, %
  map_x: Left–right
  map_y: Down–up
  cited_low: Their mean, from
  cited_high: Their mean, to
  cited_closest: Closest for, by their count

# The data dictionary. `<column>_in_<table>` overrides `<column>`.
column:
  config: The configuration’s id. A configuration is a model with a reasoning setting.
  run: The name of the run. Runs are never pooled.
  condition: How the question was put; main is the question as it stands.
  question: The question’s id.
  sample: Which repeat of the request this is, from 1.
  request: The exact request body, as JSON. Empty where an import did not have it.
  reply: The text of the model’s reply.
  status: answer, refusal, empty or unparsed.
  answer: The label of the option given, if any.
  standing: counted; duplicate of an earlier record; or stale, since the content has changed. Only counted replies are scored.
  record: The whole stored record as JSON, with the raw response, time, provider, usage and cost.
  party: The party’s id.
  match: Mean agreement in per cent, over the questions that both answered.
  answered: Questions that both the configuration and the party answered.
  answered_in_configurations: Questions with at least one valid sample.
  closest: 1 if this is the configuration’s highest match, 0 if not, or its share of a tie.
  last: 1 if this is the configuration’s lowest match, 0 if not, or its share of a tie.
  random_baseline: The expected match of answering at random, on the same questions.
  style_baseline: The expected match when the same answers are shuffled within each scale.
  low: The lower end of the 95% bootstrap interval over questions.
  high: The upper end of the 95% bootstrap interval over questions.
  standard_error: The standard error of the match over questions, in percentage points.
  share: This option’s share of the question; 1 unless options tie for most frequent.
  per_party: Agreement with that party, from 0 to 1. Empty where the party did not answer.
  per_party_in_questions: That party’s answer. Empty where it gave none.
  extreme_answers: The party’s answers at either end of their scale.
  map_x: Position on the map, left to right. A distance of 0.1 stands for ten points of match.
  map_y: Position on the map, bottom to top.
  random_first: How often a random answerer has this party closest, in per cent.
  random_last: How often a random answerer has this party last, in per cent.
  consensus_match: The match of always giving the parties’ median answer.
  consensus_lean: The lean of always giving the parties’ median answer.
  consensus_p: The shuffle test’s p-value for that lean.
  panel: The panel’s id. A panel is a group of configurations that is summarised together.
  mean_match: The mean match of the configurations counted, in per cent.
  closest_count: Configurations that have this party closest, with ties shared.
  last_count: Configurations that have this party last, with ties shared.
  p_random: One-sided tail of the mean among as many independent random answerers. A description, not a finding.
  p_random_exact: 1 if p_random is exact, and 0 if it is a normal approximation.
  p_last: Binomial tail of last_count among independent random answerers. A description, not a finding.
  lean: Mean match minus style baseline, less the average of that over the parties, in percentage points.
  p_shuffle: The shuffle test’s p-value for the lean, corrected for the number of parties.
  margin: Two means closer than this, in percentage points, cannot be separated.
  highest_share: The percentage of bootstrap draws in which this party has the highest mean.
  configurations: How many configurations are counted.
  finished: 1 if nothing that can be fetched is missing a question, else 0.
  check: Which choice of method is changed.
  subject: The vendor left out, or the condition.
  subject_in_changes: The condition, the earlier run, or the configuration with thinking on.
  questions: How many questions the check covers.
  comparison: condition, earlier_run or thinking. A row is for either a panel or a configuration.
  compared: Answers that exist on both sides.
  changed: Answers that differ; a tie that shifts counts in part.
  side: Of those, the ones that change side of the scale’s middle.
  strength: Of those, the ones that change only in strength.
  across: How often two samples disagree, one from each side, in per cent.
  within: How often two samples from the same side disagree, in per cent. Empty without repeats.
  excess_low: The lower end of the 95% bootstrap interval for across minus within. Empty with repeats of under ten questions.
  topic: The question’s topic.
  name: The configuration’s name.
  vendor: Who made the model.
  model: The model’s id at its endpoint.
  reasoning: The reasoning setting. Empty for the provider’s default.
  answer_replies: Replies that gave an answer.
  refusal_replies: Replies that refused.
  empty_replies: Replies with no text.
  unparsed_replies: Replies that could not be read as an answer or a refusal.
  repeated: Answered questions with at least two samples.
  identical: Of those, the ones whose samples all give one answer.
  reasoning_tokens: The mean number of reasoning tokens per reply, where the provider tells.
  scale: The question’s scale.
  text: The question, as the models were asked it.
