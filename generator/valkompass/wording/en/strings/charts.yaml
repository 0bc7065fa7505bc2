# Labels in charts and tables.
strategy:
  random: At random
  constant: Always option {{ option }}
  consensus: The parties’ median answer

key:
  interval: 95% interval
  random: Random
  style: Shuffled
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
  random_axis: What guessing scores
  extreme_axis: Party’s answers at an end
  map_nudged: Overlapping dots are moved slightly apart.
  models_share: Share of models
  mean_and_interval: Mean, with 95% interval
  zero: "0: blind answers"
  controls_axis: Control questions right ({{ needed }} needed) →
  map_scale: about {{ points }} percentage points of match
  cited: "{{ authors }}"
  follow: Follow a model’s cell to its raw replies.
  pass_mark: "Needed: {{ needed }} of {{ asked }}"
  passed: Passes
  failed: Fails
  no_position: Passes, but takes no position
  model: A language model
  apart: Stands apart
  in_strength: Milder or stronger
  not_counted: Not counted in the result

# On a figure that has left the site.
picture:
  subject: Language models take a voting compass
  credit: >-
    {% if publisher %}{{ publisher }}: {% endif %}“{{ title }}”{% if day %}, {{ day | date }}{% endif %}.
    {% if address %}{{ address }}{% endif %}
  some_models: The picture shows the first {{ shown }} of {{ total }} models.
  some_questions: The picture shows the first {{ shown }} of {{ total }} questions.

embed:
  link: Embed
  heading: Embed this figure
  how: Paste the code into your page. The figure takes the width that it is given, and sets its own height.
  copy: Copy the code
  copied: Copied.
  needs_script: The PNG is made by your browser, and needs JavaScript. The SVG does not.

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
  condition: Asked how
  controls_right: Controls right
  validity: Outcome
  side_position: Position
  side_low: Interval from
  side_high: Interval to
