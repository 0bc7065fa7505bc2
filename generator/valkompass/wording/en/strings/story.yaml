# The standfirst, and the story's recurring phrases.
evidence:
  title: The evidence
  intro: Every test, figure and check behind the article.
headline:
  no_replies: There are no replies from models to score yet. What can be shown is how the compass itself treats the parties.
  no_result: No model has yet answered enough of the questions for a result.
  no_ranking: Too few parties have answered enough of the questions for a result.
  only_model_fails: >-
    {{ "Provisional result:" if story.provisional }} A voting compass finds a party for {{ story.judged | models }}.
    But the model {{ t("disqualified", n=1) }}, so we report no political lean.
  all_fail: >-
    {{ "Provisional result:" if story.provisional }} These {{ story.judged | length | plain_units }} seem to vote.
    But in {{ prompt_language | language_name }} they all fail a test of common sense, so we cannot take their answers as opinions.
  most_fail: >-
    {{ "Provisional result:" if story.provisional }} These {{ story.judged | length | plain_units }} seem to vote.
    But {{ story.disqualified | tally(story.judged | length) }} {{ t("disqualified", n=story.disqualified) }}, so we report no political lean.
  line: >-
    {{ t("story.who") }} {{ plot.models | plural("leans", "lean") }} {{ "as a group" if not plot.single }} towards the side of {{ towards | parties }}.
  lean: >-
    {{ t("story.who") }} {{ plot.models | plural("leans", "lean") }} {{ "as a group" if not plot.single }} {{ "most" if more }}
    {% if towards %}towards {{ towards | parties }}{% if away %}{{ "," if long }} and {% endif %}{% endif %}
    {%- if away %}away from {{ away | parties }}{% endif %}.
  unnamed: '{{ t("story.who") }} {{ plot.models | plural("shows", "show") }} a political lean.'
  camps: >-
    {{ t("story.who") }} pull both ways: {{ larger.configs | length | spelled }} towards {{ one_end | parties }},
    and {{ smaller.configs | length | spelled }} towards {{ other_end | parties }}.
  no_lean: '{{ t("story.who") }} {{ plot.models | plural("shows", "show") }} no clear political lean.'
standfirst:
  these_pass_elsewhere: 'Asked {{ t("story.way", name=f.subject) }}, {{ story.redeemed(f) | models }} {{ story.redeemed(f) | length | plural("passes", "pass") }}.'
  some_pass_elsewhere: '{{ story.pass_elsewhere | length | spelled | upper_first }} {{ story.pass_elsewhere | length | plural("passes", "pass") }} when asked differently.'
  fragile: The lean does not survive every check.
  outlier: >-
    {% set n = f.configs | length %}{{ f.configs | models }}
    {% if f.opposite %}{{ n | plural("goes", "go") }} the other way{% elif f.manner.no_lean %}{{ n | plural("is an exception", "are exceptions") }}{% else %}{{ n | plural("stands", "stand") }} apart{% endif %}.
  outliers: '{{ f.configs | length | spelled | upper_first }} {{ f.configs | length | plural("stands", "stand") }} apart.'
  untested: >-
    {% if f.everyone %}Whether {{ "it understands" if plot.single else "they understand" }} the questions is untested.
    {% else %}{{ f.configs | length | spelled | upper_first }} {{ f.configs | length | plural("is", "are") }} untested for understanding.{% endif %}
  last: Agreement is lowest with {{ f.parties | parties }}.
  median: That need not be partisanship.
  not_neutral: That does not prove neutrality.
story:
  who: >-
    {{ "Provisional result: given" if story.provisional else "Given" }} a voting compass,
    {% if story.disqualified %}the {{ story.counted | length | spelled }} of {{ story.judged | length | plain_units }} that we can count
    {% else %}{{ plot.models | spelled }} AI {{ plot.models | plural("model", "models") }}{% endif %}
  noun: '{{ "model versions" if asked.repeats_a_model else "models" }}'
  so_do: >-
    {% if not camp.parties %}No party is on that side.
    {% elif camp.every_party %}Every party is on that side.
    {% elif camp.names_exceptions %}Every party agrees except {{ camp.other_parties | parties }}.
    {% elif camp.names_parties %}That puts {{ "it" if plot.single else "them" }} with {{ camp.parties | parties }}.
    {% else %}So do {{ camp.parties | length | tally(camp.party_total) }} parties.{% endif %}
  way: >-
    {% set sent, own = asked.prompts[name], conditions[name] %}
    {% if sent.other_language %}in {{ sent.language | language_name }}{% if sent.adds_prompt %} with an added instruction{% endif %}
    {% elif sent.adds_prompt %}with an added instruction
    {% elif own.decline %}with a box for declining
    {% elif own.reverse_options %}with the options in reverse order
    {% elif sent.reworded %}in other words
    {% else %}in the variant “{{ name | condition }}”{% endif %}
tally:
  some: "{{ n | spelled }} of the {{ total | spelled }}"
  all: all {{ total | spelled }}
  both: both
  only: the only one
