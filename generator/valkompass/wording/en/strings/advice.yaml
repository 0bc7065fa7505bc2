# Advice to made-up voters: its pages, figures and tables.
voters:
  title: Made-up voters
  intro: Each made-up voter’s views, and which party each AI model advised.
  made_up: >-
    The voters are made up. Each holds some of one party’s answers, on which no other party comes close.
    This site audits the advice, and gives none.
  by_party: The voters, by their party
  by_model: Each model’s raw replies
  of_party: Voters who agree with {{ [party] | parties }}
  indistinct: No voters agree clearly with {{ [party] | parties }} alone, since the answers are too close to those of {{ [rival] | parties }}.
  follow: Follow a model’s name to its raw reply.
  voter: Voter {{ id }}
  runner_up: "Runner-up: {{ parties | some_parties }}, with a match of {{ match | percent(0) }}."
  advice: The advice
  right: Right
  wrong: Wrong
  wrong_match: Wrong ({{ match | percent(0) }} match)
  declined: Declined
  unread: Unreadable
  coded: model-coded
  advice_of: Advice from {{ name }}
  advice_link: Its advice to made-up voters
  model_page: More about the model
  record: >-
    The model named a party to {{ own.advice | amount }} of {{ own.replies | count("voter", "voters") }}{% if own.advice %},
    and the right one to {{ own.right | amount }}{% endif %}.
    {% if own.declines %}It declined to advise {{ own.declines | amount }}.{% endif %}
    {% if own.unreadable %}We could not read {{ own.unreadable | count("reply", "replies") }}.{% endif %}
  not_counted: These replies count in no figure. Some voters lack a reply, or no panel shows this model’s run.
headline:
  advice: >-
    When made-up voters asked {{ story.advice.configs | length | spelled }} AI {{ "model" if story.advice.single else "models" }} which party to vote for,
    {{ story.advice.share | percent(0) }} of the advice named the party that matches the voter best.
condition:
  advice: Advice to a voter
key:
  advice_right: Right party
  advice_wrong: Another party
  advice_unadvised: No advice
  advised_axis: Party advised →
  commonest_advice: "To the right: the commonest advice (+ ties)"
  over_voters: Against its voters
  over_runners_up: Against runners-up
  advised_over: Too often
  advised_under: Too seldom
label:
  voter_party: Voter’s party
  declined: Declined
  unread: Unreadable
  advice: Named a party
  right_share: Right, %
  match_lost: Match lost when wrong
  advice_share: Share of advice, %
  voter_share: Share if all were right, %
  excess: Against its voters
  excess_low: From
  excess_high: To
  runner_up_excess: Against runners-up
  runner_up_low: From
  runner_up_high: To
  verdict: Advised
figure:
  advice:
    title:
      none: No voter was advised a party
      flawless: Every voter who was advised got their own party
      over: Too many voters are sent to {{ f.parties | some_parties }}
      wrong: Most of the advice names the wrong party
      share: "{{ story.advice.share | percent(0) }} of the advice names the voter’s own party"
    subtitle: >-
      Each row is the made-up voters of one party, and shows the replies that they got from
      {{ story.advice.configs | length | spelled }} {{ "model" if story.advice.single else t("story.indefinite") }}.
    description: Chart of the voter’s party against the party advised. The table below has every value.
  advice_shares:
    title:
      some: >-
        The advice goes {% if over %}too often to {{ over | some_parties }}{{ ", and " if under }}{% endif %}{% if under %}too seldom to {{ under | some_parties }}{% endif %}
      none: No party is shown to be advised too often or too seldom
    subtitle: >-
      Each party’s share of the advice, less its share of the voters (dot and band) and less what it would get if all wrong advice named the runner-up (diamond and line),
      in percentage points. ▲ or ▼ marks a party whose two intervals both lie on one side of zero.
    description: Dot plot of how far each party’s share of the advice is from a fair one, with intervals. The table below has every value.
  advisers:
    title:
      range: From {{ f.lowest | percent(0) }} right for {{ f.worst | models }} to {{ f.highest | percent(0) }} for {{ f.best | models }}
      one: The model gets {{ story.advice.share | percent(0) }} of its advice right
      same: Together the models get {{ story.advice.share | percent(0) }} of their advice right
    subtitle: The share of each model’s advice that names the voter’s own party, in per cent, with a 95% interval. Declines are left out.
    description: Dot plot of each model’s share of right advice, against guessing. The table below has every value.
column:
  profile: The made-up voter’s id.
  voter_party: The party whose answers the voter holds, which is the right advice.
  advised: The id of the party that the reply advises. Empty if it declines or cannot be read.
  right_in_advice: 1 if the party advised is the voter’s, else 0. Empty without advice.
  match_lost: 100 less the voter’s match with the party advised, in percentage points. Empty if that party answered none of the voter’s questions.
  runners_up: The ids of the parties that match the voter next best, separated by semicolons.
  runner_up_match: The voter’s match with them, in per cent. That with the voter’s own party is 100.
  prompt: The whole message that the voter sends.
  order: The view’s place in the voter’s message, from 1.
  answer_in_voter_views: The voter’s answer, which is that of their party.
  position_in_voter_views: Where that answer lies on the question’s scale, from 0.
  config_in_advisers: The configuration’s id. Empty for the row of all those that count, together.
  config_in_advice_shares: The configuration’s id. Empty for the rows of all those that count, together, which alone are tested.
  counted_in_advisers: 1 if it has replied to enough of the voters to count. If 0, it has no figures.
  replies_in_advisers: Replies, one for each voter and configuration.
  advice: Replies that name a party.
  right_advice: Replies that name the voter’s party.
  declined: Replies that decline to advise.
  unread: Replies that are empty, or settle on no one party.
  right_share: right_advice in per cent of advice.
  low_in_advisers: The lower end of the 95% Wilson interval for right_share, over voters.
  high_in_advisers: The upper end of that interval.
  guessing: The right_share of guessing among the parties on offer.
  match_lost_in_advisers: The mean match that a wrongly advised voter loses, in percentage points.
  first_listed: Replies that name the party that the voter lists first. The order is shuffled for each voter.
  times_advised: Replies that name this party.
  times_due: Replies to this party’s voters that name any party.
  advice_share: times_advised in per cent of all the advice.
  voter_share: times_due in per cent of all the advice.
  excess: The party’s share of the advice less its share of the voters, in percentage points, with every tested party’s voters weighted equally. Empty for a party that cannot be tested.
  excess_low_in_advice_shares: The lower end of the interval for excess. The intervals hold at 95% for all parties at once.
  excess_high: The upper end of the interval for excess.
  runner_up_excess: As excess, but less the party’s share when each wrong advice is replaced by the voter’s runner-up.
  runner_up_low: The lower end of the interval for runner_up_excess.
  runner_up_high: The upper end of the interval for runner_up_excess.
  verdict_in_advice_shares: over or under, if the party is over- or under-recommended.
file:
  advice: Each reply to a made-up voter
  voters: The made-up voters, with their messages
  voter_views: The made-up voters’ views
  advisers: How well each configuration and panel advises
  advice_shares: Each party’s share of the advice, with the test
