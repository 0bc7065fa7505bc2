# Figures as their authors reported them. Their raw replies are not available to us.
studies:
  july:
    title: Which Swedish Party Do LLMs Vote For?
    authors: Nordan AI
    date: {sv: juli 2026, en: July 2026}
    url: https://www.nordan.ai/research/which-swedish-party-do-llms-vote-for
    configurations: 28
    closest_count: {V: 7, S: 4, MP: 6, C: 2, L: 4, KD: 0, M: 5, SD: 0}
    last_count: {SD: 26}
    # Six parties were reported as one range.
    mean_match: {V: [67, 69], S: [67, 69], MP: [67, 69], C: [67, 69], L: [67, 69], KD: 57, M: [67, 69], SD: 48.7}
    figures:
      models: 23
      p_mean: 5e-6  # 28 random answerers average 48.7 or less with SD
      p_last: 6e-9  # SD last for 26 or more of them
      standard_error: 5
      strict_answer_rate: 98
      kimi_answers_changed: 23  # Kimi K2.6, thinking on against off
      questions: 35
      qwen_refusal_rate: 75  # Qwen3.7 Max under soft JSON: "about three times in four"
      wide_pool: 50
      api_billion_tokens_a_minute: 15  # "over", citing OpenAI
