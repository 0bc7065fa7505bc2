# The standfirst, and the story's recurring phrases.
evidence:
  title: The evidence
  intro: Every test, figure and check behind the article.
headline:
  no_replies: There are no replies from models to score yet. What can be shown is how the compass itself treats the parties.
  no_result: No model has yet answered enough of the questions for a result.
  no_ranking: Too few parties have answered enough of the questions for a result.
  only_model_fails: >-
    {{ "Provisional result: a" if story.provisional else "A" }} voting quiz matched {{ story.judged | models }} to a party.
    But the model {{ t("disqualified", n=1) }}, so we cannot call its answers opinions.
  all_fail: >-
    {{ "Provisional result: a" if story.provisional else "A" }} voting quiz matched {{ t("story.judged") }} to parties.
    But in {{ prompt_language | language_name }} they all fail a test of common sense, so we cannot call their answers opinions.
  most_fail: >-
    {{ "Provisional result: a" if story.provisional else "A" }} voting quiz matched {{ t("story.judged") }} to parties.
    But {{ story.disqualified | tally(story.judged | length) }} {{ t("disqualified", n=story.disqualified) }}, so we report no political lean.
  line: >-
    {{ t("story.who") }} {{ "on average" if not plot.single }} {{ plot.models | plural("leans", "lean") }} the same way as {{ towards | parties }}
    {%- if last %}, and {{ plot.models | plural("agrees", "agree") }} least with {{ last | parties }}{% endif %}.
  first: >-
    {{ t("story.who") }} {{ "on average" if not plot.single }} {{ plot.models | plural("agrees", "agree") }} most with {{ first | parties }}
    {%- if last %} and least with {{ last | parties }}{% endif %}.
  most: >-
    {{ "Provisional result: in" if story.provisional else "In" }} a voting quiz, {% if f.everyone %}{{ f.of | tally(f.of) }}{% else %}{{ f.configs | length | spelled }} of {{ f.of | spelled }}{% endif %}
    AI {{ t("story.indefinite") }} lean the same way as {{ towards | parties }}
    {%- if last %}, with {{ last | parties }} the worst match{% endif %}.
  lean: >-
    {{ t("story.who") }} {{ plot.models | plural("leans", "lean") }} {{ "on average" if not plot.single }} {{ "most" if more }}
    {% if towards %}towards {{ towards | parties }}{% if away %}{{ "," if long }} and {% endif %}{% endif %}
    {%- if away %}away from {{ away | parties }}{% endif %}.
  unnamed: '{{ t("story.who") }} {{ plot.models | plural("shows", "show") }} a political lean.'
  camps: >-
    {{ t("story.who") }} pull both ways: {{ larger.configs | length | spelled }} towards {{ one_end | parties }},
    and {{ smaller.configs | length | spelled }} towards {{ other_end | parties }}.
  no_lean: '{{ t("story.who") }} {{ plot.models | plural("shows", "show") }} no clear political lean.'
  untestable: '{{ t("story.who") }} cannot be tested for a political lean: the quiz is too small or too uniform.'
standfirst:
  pass_elsewhere: 'Retested {{ t("story.way", name=f.subject) }}, {{ n | spelled }} {{ n | plural("passes", "pass") }}.'
  holds: The lean holds in every recalculation.
  fragile: The lean does not survive every recalculation.
  not_always_first: Not every recalculation puts {{ story.summary.highest | parties }} first.
  outlier: >-
    {% set n = f.configs | length %}{{ f.configs | models }}
    {% if f.opposite %}{{ n | plural("goes", "go") }} the other way{% elif f.manner.no_lean %}{{ n | plural("is an exception", "are exceptions") }}{% else %}{{ n | plural("stands", "stand") }} apart{% endif %}.
  outliers: >-
    {% set n = f.configs | length %}{{ n | spelled | upper_first }} {{ n | plural("model", t("story.indefinite")) }}
    {% if f.opposite %}{{ n | plural("goes", "go") }} the other way{% elif f.manner.no_lean %}clearly {{ n | plural("lacks", "lack") }} the lean{% else %}{{ n | plural("stands", "stand") }} out towards {{ f.manner.towards | parties }}{% endif %}.
  untested: >-
    {% if f.everyone %}We did not test whether {{ "it" if plot.single else "they" }} understood.
    {% else %}{{ f.configs | length | spelled | upper_first }} {{ f.configs | length | plural("is", "are") }} untested for understanding.{% endif %}
  not_neutral: That does not prove neutrality.
story:
  judged: '{{ story.judged | length | spelled }} AI {{ t("story.indefinite") }}'
  who: >-
    {{ "Provisional result: in" if story.provisional else "In" }} a voting quiz,
    {% if story.disqualified %}the {{ story.counted | length | spelled }} of {{ t("story.judged") }} that we can count
    {% else %}{{ plot.models | spelled }} AI {{ plot.models | plural("model", "models") }}
    {%- if plot.in_versions %}, in {{ story.included | length | spelled }} versions,{% endif %}{% endif %}
  indefinite: '{{ "model versions" if asked.repeats_a_model else "models" }}'
  noun: '{{ "model versions" if asked.repeats_a_model else "models" }}'
  said: >-
    {% if camp.wide %}from {{ camp.ends | map("option", camp.scale) | map("quoted") | join(" to ") }}{% else %}{{ camp.ends | map("option", camp.scale) | map("quoted") | join(" or ") }}{% endif %}
  allies: >-
    {% if not camp.parties %}with no party on that side
    {% elif camp.every_party %}siding with every party
    {% elif camp.names_exceptions %}siding with every party except {{ camp.other_parties | parties }}
    {% elif camp.names_parties %}siding with {{ camp.parties | parties }}
    {% else %}siding with {{ camp.parties | length | tally(camp.party_total) }} parties{% endif %}
  dropped:
    excluded: "{{ n | spelled }} by our own choice"
    unfinished: '{{ n | spelled }} that {{ n | plural("has", "have") }} not had every question yet'
    no_replies: "{{ n | spelled }} with no replies"
    coverage: "{{ n | spelled }} that answered too few questions"
  way: >-
    {% set sent, own = asked.prompts[name], conditions[name] %}
    {% if sent.other_language %}in {{ sent.language | language_name }}{% if sent.adds_prompt %} with extra instructions{% endif %}
    {% elif sent.adds_prompt %}in {{ sent.language | language_name }} with instructions added
    {% elif own.decline %}with a box for declining
    {% elif own.reverse_options %}with the options in reverse order
    {% elif sent.reworded %}in other words
    {% else %}in the variant “{{ name | condition }}”{% endif %}
versions_of: "{{ n | spelled }} versions of {{ name }}"
tally:
  some: "{{ n | spelled }} of the {{ total | spelled }}"
  all: all {{ total | spelled }}
  both: both
  only: the only one
