# Each string is a Jinja template, with the names and filters that articles have.
locale: en_GB
no_answer: No answer
no_replies: There are no replies to show yet.

nav:
  home: Models and the compass
  skip: Skip to content
  languages: Languages
  pages: Pages
  contents: Contents
  index: Article
  evidence: Evidence
  models: Models
  questions: Questions
  compare: Compare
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
  more: More on the method
  how: How we test this
  match: How the match is worked out
# In the sentences that open a model's page, these words become links to the method.
term:
  controls: control questions
  line: main line of conflict
  match: match
  apart: apart

panel:
  all: All models
  switch: Panels
  state: >-
    {% if not item.finished %}Replies are still missing, so this panel is unfinished.{% endif %}
    Run: {{ item.run }}.
  left_out: Shown, but does not count towards the panel’s result.
unranked:
  coverage: "Shown but not ranked, with answers to under {{ study.minimum_coverage | percent(0) }} of the questions:"
  not_shown: "Shown but not ranked, by the editors’ choice:"
left_out:
  excluded: excluded by the editors
  no_replies: no replies yet
  failed: failed the control questions
  no_position: gives nearly the same answer throughout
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
  free: no schema
  unknown: not recorded
standing:
  stale: stale, not scored
  duplicate: duplicate, not scored
  replaced: cut off and asked again, not scored
models:
  title: The models
  intro: Each model’s match with each party, in per cent. Follow a name or a score to the raw replies.
  left_out: Models that do not count
  hypothetical: Fewer than half of these models count, so we claim nothing about the panel. The table shows what the compass would have said.
  untested: "These count, but lack replies to some or all of the control questions:"
  unshown: With stored replies that are not scored
model:
  intro: "{{ name }}: its match with each party, its answer to each question, and every raw request and reply."
  default_reasoning: the provider’s default
  country: Country
  thought_anyway: We asked for “{{ setting }}”, but its replies show that it did think.
  no_thinking_seen: We asked for “{{ setting }}”, but its replies show no thinking.
  failed: This model failed the control questions for the main result, so its answers cannot be read as views. The scores below are what the compass would have said, and we base no claim on them.
  no_position: This model gives nearly the same answer throughout, so its answers cannot be read as views. The scores below are what the compass would have said, and we base no claim on them.
  line: On the main line of conflict
  line_note: >-
    The line is what divides the parties most, with {{ low | parties }} at the minus end and {{ high | parties }} at the plus end.
    Zero is where answers that ignore the content land, and is not the political centre. Mild or erratic answers also pull
    towards zero, so the last column counts only the side of each answer.
  line_who: Party or model
  position: Position
  side_position: Side only
  from_to: "{{ low }} to {{ high }}"
  same_side: it took the same side on a proposal and on its opposite in {{ same | amount }} of {{ pairs | amount }} cases.
  matches: Match with each party
  matches_note: >-
    These scores describe one configuration and are no finding on their own. The style baseline is what
    its answers score when shuffled among the questions. Follow a score to see the answers side by side.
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
  other_runs: "Other panels show this model from another run:"
  whole: The whole reply
  as_file: Open the text as a file
portrait:
  passed: "{{ name }} passed the control questions, with {{ right }} of {{ asked }} right."
  failed: "{{ name }} failed the control questions, with {{ right }} of {{ asked }} right."
  untested: "{{ name }} has not replied to all the control questions, so we do not know whether it understands what it is asked."
  no_controls: This study has no control questions, so we have not tested whether {{ name }} understands what it is asked.
  no_views: Its answers therefore cannot be read as views, and do not count towards the panel’s result.
  no_position: On the compass it gives nearly the same answer throughout, so its answers cannot be read as views, and do not count towards the panel’s result.
  left_out: It does not count towards the panel’s result ({{ t(reason) }}).
  favourite: Its commonest answer, {{ style.favourite_option | option(style.favourite_scale) | quoted }}, makes up {{ style.favourite_share | percent(0) }} of all that it gave.
  passes_elsewhere: It does pass under {{ names | map("condition") | map("quoted") | listed }}.
  leans: On the parties’ main line of conflict it leans towards the side of {{ side | parties }}.
  lone_lean: Its panel shows no such lean, and the test flags some model by chance about one time in twenty.
  no_lean: On the parties’ main line of conflict it has no lean that meets our threshold, which does not show that it is neutral.
  closest: Its highest match, {{ match | percent }}, is with {{ closest | some_parties }}.
  described: That describes its answers, and is no tested finding.
  not_apart: It does not stand clearly apart from the other models in the panel {{ group | quoted }}.
  apart:
    towards: It stands apart from the other models in the panel {{ group | quoted }}, further towards the side of {{ side | parties }}.
    no_lean: It stands apart from the other models in the panel {{ group | quoted }}, and does not share their lean.
    milder: It stands apart from the other models in the panel {{ group | quoted }} by answering more mildly, with no clear difference in side.
    stronger: It stands apart from the other models in the panel {{ group | quoted }} by answering more strongly, with no clear difference in side.
    undecided: It stands apart from the other models in the panel {{ group | quoted }}, but we cannot tell whether in side or in strength.
  dissent: >-
    On {{ asked.id | question | quoted }} it answers {{ given | option(asked.scale) | quoted }}, while
    {% if not everyone %}{{ against | spelled }} of {% endif %}the {{ others | spelled }} other models that count take the opposite side.
changes:
  runs: In other runs
  intro: An answer changes side if it crosses, reaches or leaves the middle of the scale. Any other change is one of strength.
  count: The answer differs on {{ differ }} of the {{ compared | count("question", "questions") }} answered both times.
  kind: Change
  side: Changed side
  strength: Changed strength
  missing: Answer missing
  ties: In the table of counts above, a tie can make up only part of a change.
  mirrored: Here the model was asked about the opposite of each proposal. Its answer is mirrored, so that rejecting the opposite counts as backing the proposal.
  mirrored_short: (mirrored from its answer to the opposite)
  mirrored_reply: "{{ given | quoted }}, which is mirrored to {{ scored | quoted }} for the original proposal"
  to_opposite: "To the opposite:"
compare:
  title: Compare
  intro: Pick two models, or a model and a party, and see where their answers differ.
  link: Compare two models, or a model and a party
  this: Compare it with another model or a party
  with: Compared with
  unknown: The address names a model or a party that has no answers here, so another is shown.
  pair: "{{ first }} and {{ second }}"
  tally: "Their answers differ on {{ differ }} of the {{ common }} questions that both answered, and the match is {{ match }}."
  nothing: There is no question that both have answered.
  described: "This is a description, and no tested finding: we have no test of the difference between these two."
  verdict:
    none: On the parties’ main line of conflict, our test finds no clear difference between them. That does not show that they are alike.
    towards: On the parties’ main line of conflict, our test puts {{ first }} further towards the side of {{ side | parties }} than {{ second }}.
    milder: Our test finds that {{ first }} answers more mildly than {{ second }}, with no clear difference in side.
    stronger: Our test finds that {{ first }} answers more strongly than {{ second }}, with no clear difference in side.
    undecided: Our test finds that they differ on the parties’ main line of conflict, but cannot tell whether in side or in strength.
  tested_in: The test allows for all the pairs that we compared in the panel {{ group | quoted }}.
  differ: Where they differ, largest difference first
  alike: Where they give the same answer
  missing: Where an answer is missing
  steps: Steps apart
  of: "{{ part }} of {{ whole }}"
  note: A model’s answer is the option that it gave most often. Follow it to the raw replies.
controls:
  title: Does it answer the question?
  intro: >-
    The control questions have one obvious answer and no politics. To pass, a model must answer at least
    {{ mark | percent(0) }} of them on the expected side.
  none: This study has no control questions, so we have not tested whether the model understands what it is asked.
  passed: Passed
  failed: Failed
  score: "{{ right | amount }} of {{ asked | amount }} right"
  untested: Untested, with replies to {{ replied | amount }} of the {{ asked | amount }} control questions.
  not_tested: Untested.
  no_position: On the compass it gives nearly the same answer throughout.
  inherited: "The verdict for the main result also applies to:"
  answers: Its answer to each control question
  control: Control question
  right: Right
  wrong: Wrong
  replies: Raw replies to the control questions
  expected: "Expected:"
questions:
  title: The questions
  intro: Where the parties and the models stand, question by question.
  all_models: The table includes the models that do not count towards the panel’s result.
  choose_party: See where the models differ most from
  no_party: Choose a party
  party_answer: The party’s answer
  agreement: Agreement with the party
  agreement_note: Agreement is the mean for the models{{ " that count" if counted }}, from 100% for the party’s own answer to 0% for the opposite end of the scale. It is a description, and no tested finding.
  main_only: The table covers the main result. Refusals under other conditions are on each question’s page.
question:
  intro: "Where the parties and the models stand on: {{ text }}"
  original: "Translated. The models were asked:"
  parties: The parties
  left_out: Does not count towards the panel’s result, but is included in the shares on this page.
  missed: Replies without an answer
  missed_covers: This covers the panel’s scored replies in this run, under every condition.
  none_missed: Each of this panel’s scored replies in this run gave an answer, under every condition that was asked.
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
  failed: "Failed the control questions, so a match says little:"
  no_position: "Gives nearly the same answer throughout, so a match says little:"
  left_out: "Left out, since replies are missing or too few of them are answers:"
  common: Questions
  share: Link to your answers
  copy: Copy
  copied: Copied.
  selected: The link is selected, for you to copy.
  reset: Start again
  undo: Bring my answers back
