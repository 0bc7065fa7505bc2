# The data dictionary. `<column>_in_<table>` overrides `<column>`.
column:
  config: The configuration’s id. A configuration is a model with a reasoning setting.
  run: The name of the run. Runs are never pooled.
  condition: How the question was put; main is the question as it stands.
  question: The question’s id.
  sample: Which repeat of the request this is, from 1.
  request: The exact request body, as JSON. Empty where an import did not have it.
  reply: The text of the model’s reply.
  status: answer, refusal, empty or unparsed; or no_position, which only a judge finds. A reply in the model’s own words is unparsed until it is judged.
  answer: The label of the option given, if any.
  standing: counted; duplicate of an earlier record; replaced, if it was cut off and asked again; or stale, since the content has changed. Only counted replies are scored.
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
  configurations: How many configurations the means are of.
  finished: 1 if nothing that can be fetched is missing a question, else 0.
  check: Which choice of method is changed.
  subject: The vendor or party left out, or the condition.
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
  counted: 1 if the configuration counts in the panel’s means and tests, else 0.
  reason: Why it does not count. It is excluded by name, has no_replies, is unfinished, answered too few questions (coverage), failed the controls, or takes no_position.
  task: choice for a question of the compass. The others enter no match, and are control, own_words, advice, and judge for a judgement of another reply.
  position_in_replies: Where the answer lies on the question’s own scale, from 0, whatever the order, language or polarity shown. Comparable between conditions. Empty without an answer, and for a stale reply.
  answer_in_replies: The label of the option given, as it was shown to the model or to its judge. To compare conditions, use position.
  position_in_positions: Where the party’s answer lies on the question’s scale, from 0.
  options: How many options the question’s scale has.
  summarised: 1 if the configuration is in the means of panels.csv. It differs from counted only where those are hypothetical.
  hypothetical: 1 if fewer than half of the configurations count. The figures are then what the compass would have said of all of them, and support no claim.
  ranked: 1 if the party is ranked and tested. 0 if it answered too few questions, or is set not to be shown.
  answered_in_parties: Questions that the party answered.
  significant: 1 if the lean meets our threshold, else 0. Empty for a party that is not tested, and where the means are hypothetical.
  axis_weight: The party’s weight in the main line of conflict. Empty if there is no such line.
  valid: 1 if the configurations compared count on both sides. Those that do not are compared only when none does.
  configurations_in_changes: How many configurations are compared.
  same_side: Of the answers compared, those that take the same side on a proposal and on its opposite. Only for a condition that asks the opposite.
  country: The country of the model’s vendor, where it is given.
  reasoning_contradicted: 1 if the replies show that the reasoning setting was not applied, else 0.
  controls_right: Control questions answered on the expected side. Empty until each has a reply.
  validity: passed or failed the controls; no_position, if it did not fail but gives nearly the same answer throughout; or untested. Those that are failed or no_position do not count.
  passed: 1 if at least 80% of the controls are right, else 0. Empty until each has a reply.
  repetition: The percentage of its answers that are its commonest option on their scale.
  no_position: 1 if it gives nearly the same answer throughout, whatever the controls say, else 0.
  decided_by: The condition whose replies decide this row. One that changes neither language nor prompt inherits from main.
  question_in_controls: The control question’s id.
  text_in_controls: The control question, as the model was asked it.
  expected: The side of the scale that is obviously right, low or high.
  right: 1 if the answer is on the expected side. The midpoint and a non-answer are 0.
  kind: panel, config or party.
  id: The id of that panel, configuration or party.
  position: Position on the parties’ main line of conflict. Zero is answering without regard to content, not the political centre.
  side_position: The position when each answer is moved to the end of the scale on its side.
  side_low: The lower end of the 95% bootstrap interval for side_position.
  side_high: The upper end of the 95% bootstrap interval for side_position.
  p_axis: The p-value for a lean along the main line. For a configuration, it is corrected for their number.
  p_apart: The p-value for lying elsewhere than the panel’s mean, corrected for the number of configurations. Empty with fewer than three.
  towards: The end of the line, low or high, towards which it leans. Empty if no lean meets our threshold.
  apart: How the configuration stands apart from its panel, if it does. towards_low or towards_high; no_lean, if it does not share the panel’s lean; milder or stronger in its answers; or undecided.
  kind_in_comparisons: config, vendor or country.
  first: One of the two that are compared.
  second: The other.
  difference: The first’s position on the main line less the second’s, on the questions that both answered.
  side_difference: The same for their side positions.
  p: The p-value for the difference, corrected for the panel’s pairs of that kind. For countries, the largest with any one vendor left out.
  level: The p-value that a difference needs. It is 0.05 if some configuration stands apart or the panel has only two, and else 0.01.
  verdict: How the first differs from the second, if it does. towards_low or towards_high; milder or stronger in its answers; or undecided.
file:
  members: Who counts in each panel, and from which run
  positions: The parties’ answers as numbers
  validity: Whether each configuration answers the question, by condition
  controls: Each reply to a control question
  axis: Positions on the main line of conflict
  comparisons: Models, vendors and countries compared in pairs
