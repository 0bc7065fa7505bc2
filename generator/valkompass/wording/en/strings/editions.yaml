# The editions, and the sentences that say how one result differs from another.
edition:
  title: Editions
  intro: We update the article when the data changes. An edition keeps it as it stood on one day, at an address that lasts.
  link: Editions and changes
  since: Since the edition {{ name | quoted }}
  unchanged: The result is the same as in that edition.
  heading: "{{ name | quoted }}, {{ day | date }}"
  read: Read this edition
  tables: Its result tables
  changes: Changes from the edition before
  same: The result is the same as in the edition before.
  citation: >-
    {% if front.byline %}{{ front.byline }}. {% endif %}“{{ front.title }}”. Edition {{ name }}, {{ day | date }}.
    {{ address }}
  cite_one: This page changes with the data. For an address that lasts, cite an edition.
  data_intro: The result tables as they stood in this edition. The models’ raw replies are on the current site.
  about: About this edition
  old: This is an old edition, {{ name | quoted }}, from {{ day | date }}.
  newest: This is the newest edition, {{ name | quoted }}, from {{ day | date }}. It will not be updated.
  to_newest: Newest edition, {{ name | quoted }}
  to_current: Current article
  corrected: Later corrections
  marks: Links marked ↗︎ lead to current pages.
  current_link: Leads to a current page, outside this edition
change:
  in_panel: "{{ name }}: {{ said }}"
  in_study: "The study as a whole: {{ said }}"
  lead: The article now leads with the panel {{ now | quoted }} instead of {{ was | quoted }}.
  lead_gained: The article now leads with the panel {{ now | quoted }}. No panel led it before.
  lead_lost: No panel leads the article now. It led with the panel {{ was | quoted }}.
  questions_added: '{{ n | plural("Question", "Questions") }} {{ names }} {{ n | plural("is", "are") }} new.'
  questions_removed: '{{ n | plural("Question", "Questions") }} {{ names }} {{ n | plural("has", "have") }} been removed.'
  reworded: Question {{ id }} now reads {{ now | quoted }} instead of {{ was | quoted }}.
  party_answer: On question {{ id }}, the answer that we give for {{ name }} has changed from {{ was }} to {{ now }}.
  no_answer: no answer
  line_lean: We {% if found %}now{% else %}no longer{% endif %} find that the answers lean towards the side of {{ names }}.
  leans_towards: We {% if found %}now{% else %}no longer{% endif %} find that the answers lean towards {{ names }}.
  leans_away: We {% if found %}now{% else %}no longer{% endif %} find that the answers lean away from {{ names }}.
  result_gained: Enough models now count for us to report a result.
  result_lost: We no longer report a result.
  run: The replies now come from the run {{ now | quoted }} instead of {{ was | quoted }}.
  count: The number of models that count has gone from {{ was }} to {{ now }}.
  counted: '{{ names }} now {{ n | plural("counts", "count") }}.'
  uncounted: '{{ names }} no longer {{ n | plural("counts", "count") }}.'
  shown: '{{ names }} {{ n | plural("has", "have") }} been added, but {{ n | plural("does", "do") }} not count.'
  gone: '{{ names }} {{ n | plural("is", "are") }} no longer included.'
  mean: The mean match with {{ name }} has gone from {{ was }} to {{ now }}.
  mean_gained: The mean match with {{ name }} is now reported, and is {{ now }}.
  mean_lost: The mean match with {{ name }} is no longer reported.
  hypothetical: The mean matches have changed, but too few models count for them to be a result.
  findings: Of the detailed findings, {{ parts | listed }}.
  findings_new: '{{ n | amount }} {{ n | plural("is", "are") }} new'
  findings_gone: '{{ n | amount }} no longer {{ n | plural("holds", "hold") }}'
  findings_changed: '{{ n | amount }} {{ n | plural("has", "have") }} new figures'
