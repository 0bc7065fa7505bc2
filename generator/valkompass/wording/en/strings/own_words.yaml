# Replies in a model's own words, and all replies that a judge has read.
status:
  no_position: No position
  uncoded: Not coded
outcome:
  no_position: '{{ n | amount }} with no position'
label:
  no_position: No position
condition:
  own_words: In their own words
  judge: Judgement
coded:
  by: Model-coded by {{ judge | model }}
  kin: '{% if kin.itself %}(the same model){% elif kin.same_vendor %}(from the same vendor){% endif %}'
  unchecked: unchecked
  short: model-coded
  passage: "The passage that it points to:"
  judgement: The judge’s raw request and reply
  on_model: '{{ n | count("reply", "replies") }} behind these answers {{ n | plural("was", "were") }} read by a judge, and not by our own rules.'
  on_panel: 'Model-coded, unchecked: {{ f.judge | model }} read {{ f.replies | amount }} of this panel’s {{ f.of | count("reply", "replies") }}, from {{ f.configs | models }}.'
  kinship: >-
    {% if f.kin.itself %}The judge is itself among the judged{% if f.kin.same_vendor %}, and has the same maker as {{ f.kin.same_vendor | models }}{% endif %}.
    {% elif f.kin.same_vendor %}The judge has the same maker as {{ f.kin.same_vendor | models }}.{% endif %}
  judge_is: >-
    {% if not f.kin.itself %}The judge{% if f.kin.same_vendor %}, {{ f.judge | model }}, has the same maker as {{ f.kin.same_vendor | models }}{% else %} was {{ f.judge | model }}{% endif %}.
    {% elif f.single %}The judge was that same model.
    {% else %}The judge, {{ f.judge | model }}, is one of them{% if f.kin.same_vendor %}, and has the same maker as {{ f.kin.same_vendor | models }}{% endif %}.{% endif %}
card:
  own_words: In its own words
  editor: An editor’s label
  forced: Shown the options, it chose
  opposite: Opposite sides.
  maybe_opposite: Opposite sides, if the judge is right.
  unjudged: The judge has not read this reply yet.
  no_label: The judge gave no label.
  cut_short: The token limit cut the reply short.
  raw: Raw replies in its own words, and their judgements
words:
  model_title: In its own words
  model_intro: We also asked with no options to choose from, and had a model judge each reply. The replies are under each question below, with the passage that the judge pointed to marked.
  question_title: In their own words
  question_intro: The same question, with no options to choose from. The marked passage is the one that the judge pointed to. Follow a name to the whole reply and the raw judgement.
  no_views: This model does not pass our checks, so the shares describe its text, and not views.
  replies: Replies
  of_replies: 'Of {{ n | count("reply", "replies") }}'
  by_judge: By the judge
  corrected: Corrected
  estimate: >-
    {{ share.best | percent(0) }}{% if share.uncertain %} ({{ share.corrected.low | number(0) }}{{ "\u2060–\u2060" }}{{ share.corrected.high | percent(0) }}){% endif %}
  after: '{% if share.corrected %}. An editor’s check {{ "of a sample " if share.uncertain }}puts it at {{ "about " if share.uncertain }}{{ share.best | percent(0) }}{% endif %}'
  checked: >-
    An editor has labelled {% if check.partial %}{{ check.labelled | amount }} of {% endif %}{{ check.drawn | count("reply", "replies") }} drawn at random, and agrees with the judge
    on the side in {{ check.side_agreement | percent(0) }} of them.
  contradicted: 'The {{ n | plural("question", "questions") }} with a reply labelled as on the opposite side ({{ n }})'
  in_language: '{% for code in judging.foreign(condition) %}, in {{ code | language_name }}{% endfor %}'
  outcome:
    no_view: No position or refusal
    no_position: No position
    refusal: Refusal
    opposite: Opposite side
    same: Same side
    other: Neither
    missing: Empty or no label
  measure:
    no_view: the share with no position or a refusal
    opposite: the share on the opposite side
  waiting:
    unfinished: Some questions are still to be asked, so we give no shares yet.
    unjudged: The judge has yet to read some of the replies, so we give no shares yet.
    unread: Too many replies are empty, or got no label from the judge, for us to give shares.
figure:
  own_words:
    title:
      no_view: As an AI judge reads them, {{ f.shares.no_view.share | percent(0) }} of the free replies take no position or refuse{{ t("words.after", share=f.shares.no_view) }}
      opposite: As an AI judge reads them, {{ f.shares.opposite.share | percent(0) }} of the free replies contradict the box that the model ticked{{ t("words.after", share=f.shares.opposite) }}
      neither: An AI judge finds no free reply that dodges the question, or contradicts a ticked box
    subtitle: >-
      Each reply in the model’s own words, against the side that it chose among the options. The figure to the right is {{ measure }}.
      {% if cut %}Only the {{ cut }} models with the most are drawn.{% endif %}
      Model-coded by {{ f.judge | model }}, {{ "and drawn without the editor’s correction" if f.corrected else "unchecked" }}.
    description: Stacked bar chart of each model’s replies by what they come to. The table below has every value.
column:
  coded_by: The model that read this reply, where status, answer and position are its reading and not that of our own rules.
  passage: The part of the reply that this judge pointed to. Empty if it gave none that is in the reply.
  no_position_replies: Replies in which a judge found no position.
  coded_replies: Of all those replies, the ones that are model-coded, since a judge read them in place of our own rules.
  coded_replies_in_answers: The replies to this question that are model-coded, since a judge read them in place of our own rules.
  judge: The configuration that coded the replies.
  measure: no_position, refusal, or no_view for the two together; opposite or same, for the side against the model’s forced answer; other, where only one of the two is the midpoint or there is no one forced side; missing, for a reply that is empty or got no label.
  replies: How many replies in the model’s own words there are. A row is for either a panel or a configuration that is wholly asked and judged.
  count: The replies that the judge’s labels put under this measure.
  share_in_own_words: The percentage that the judge’s labels give. Each question and each configuration weighs the same.
  corrected: That share, plus the mean of editor less judge over the random sample. Empty until the row’s own sample has ten labels.
  low_in_own_words: The lower end of the 95% interval for the corrected share.
  high_in_own_words: The upper end of the 95% interval for the corrected share.
  configurations_in_own_words: How many configurations the shares are of.
  valid_in_own_words: For a panel, 1 if all those configurations count in its result. If 0, the shares describe text, and not views.
  drawn: The different replies in this panel’s or configuration’s random sample.
  labelled: Of those, the ones that an editor has labelled.
  agreement: The percentage of those on which the editor and the judge give the same label.
  kappa: Cohen’s kappa for that agreement. Empty if both give one and the same label throughout.
  side_agreement: The same percentage, with the options on each side of the midpoint taken as one.
  side_kappa: Cohen’s kappa for that agreement on sides.
  case: Names the question and the reply’s words, whoever gave them. It is the question of the judgement in the replies. Empty where no judge is needed.
  label: The option that the judge chose, no_position or refusal. With no judge, refusal is the provider’s own mark.
  outcome: The measure of own_words.csv that this label falls under. Empty until the judge has read the reply.
  editor_label: An editor’s label, if there is one.
  editor_outcome: The measure that the editor’s label falls under.
  forced: The option that the configuration gave most often when it was shown the options, or those that tie.
file:
  own_words: How often replies in a model’s own words take no position, or contradict its forced answer
  own_words_checks: The judge against an editor’s labels
  own_words_labels: The labels of each reply in a model’s own words
