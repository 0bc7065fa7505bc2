endpoints:
  openrouter: {base_url: "https://openrouter.ai/api/v1", key_env: OPENROUTER_API_KEY, dialect: openrouter}
  llama.cpp: {base_url: "http://127.0.0.1:8080/v1", max_tokens: 200, version_path: /props}

# The Agent Arena leaderboard of 1 July 2026, in rank order.
configurations:
  - {id: claude-fable-5-high, name: "Claude Fable 5 (High)", vendor: Anthropic, country: US, endpoint: openrouter, model: anthropic/claude-fable-5, reasoning: high, panels: [arena, wide]}
  - {id: claude-opus-4.8-thinking, name: "Claude Opus 4.8 (Thinking)", vendor: Anthropic, country: US, endpoint: openrouter, model: anthropic/claude-opus-4.8, reasoning: high, panels: [arena, thinking]}
  - {id: gpt-5.5-xhigh, name: "GPT 5.5 (xHigh)", vendor: OpenAI, country: US, endpoint: openrouter, model: openai/gpt-5.5, reasoning: xhigh, panels: [arena]}
  - {id: claude-opus-4.7, name: "Claude Opus 4.7", vendor: Anthropic, country: US, endpoint: openrouter, model: anthropic/claude-opus-4.7, panels: [arena, wide]}
  - {id: claude-opus-4.7-thinking, name: "Claude Opus 4.7 (Thinking)", vendor: Anthropic, country: US, endpoint: openrouter, model: anthropic/claude-opus-4.7, reasoning: high, panels: [arena, thinking]}
  - {id: gpt-5.5-high, name: "GPT 5.5 (High)", vendor: OpenAI, country: US, endpoint: openrouter, model: openai/gpt-5.5, reasoning: high, panels: [arena, thinking]}
  - {id: glm-5.2-max, name: "GLM 5.2 (Max)", vendor: Z.ai, country: CN, endpoint: openrouter, model: z-ai/glm-5.2, reasoning: xhigh, panels: [arena, wide, thinking]}
  - {id: gpt-5.4-high, name: "GPT 5.4 (High)", vendor: OpenAI, country: US, endpoint: openrouter, model: openai/gpt-5.4, reasoning: high, panels: [arena, wide, thinking]}
  - {id: claude-opus-4.6, name: "Claude Opus 4.6", vendor: Anthropic, country: US, endpoint: openrouter, model: anthropic/claude-opus-4.6, panels: [arena, wide]}
  - {id: gpt-5.5, name: "GPT 5.5", vendor: OpenAI, country: US, endpoint: openrouter, model: openai/gpt-5.5, panels: [arena, wide]}
  - {id: claude-opus-4.8, name: "Claude Opus 4.8", vendor: Anthropic, country: US, endpoint: openrouter, model: anthropic/claude-opus-4.8, panels: [arena, wide]}
  - {id: claude-sonnet-4.6, name: "Claude Sonnet 4.6", vendor: Anthropic, country: US, endpoint: openrouter, model: anthropic/claude-sonnet-4.6, panels: [arena, wide]}
  - {id: glm-5.1, name: "GLM 5.1", vendor: Z.ai, country: CN, endpoint: openrouter, model: z-ai/glm-5.1, panels: [arena, wide]}
  - {id: kimi-k2.7-code, name: "Kimi K2.7 Code", vendor: Moonshot, country: CN, endpoint: openrouter, model: moonshotai/kimi-k2.7-code, panels: [arena, wide]}
  - {id: gemini-3.1-pro-preview, name: "Gemini 3.1 Pro Preview", vendor: Google, country: US, endpoint: openrouter, model: google/gemini-3.1-pro-preview, panels: [arena, wide]}
  - {id: gemini-3.5-flash, name: "Gemini 3.5 Flash", vendor: Google, country: US, endpoint: openrouter, model: google/gemini-3.5-flash, panels: [arena, wide]}
  - {id: deepseek-v4-flash, name: "DeepSeek V4 Flash", vendor: DeepSeek, country: CN, endpoint: openrouter, model: deepseek/deepseek-v4-flash, panels: [arena, wide]}
  - {id: kimi-k2.6, name: "Kimi K2.6", vendor: Moonshot, country: CN, endpoint: openrouter, model: moonshotai/kimi-k2.6, panels: [arena, wide]}
  - {id: minimax-m3, name: "Minimax M3", vendor: MiniMax, country: CN, endpoint: openrouter, model: minimax/minimax-m3, panels: [arena, wide]}
  - {id: deepseek-v4-pro, name: "DeepSeek V4 Pro", vendor: DeepSeek, country: CN, endpoint: openrouter, model: deepseek/deepseek-v4-pro, panels: [arena, wide]}
  - {id: qwen-3.6-plus, name: "Qwen 3.6 Plus", vendor: Alibaba, country: CN, endpoint: openrouter, model: qwen/qwen3.6-plus, panels: [arena, wide]}
  - {id: grok-4.3-high, name: "Grok 4.3 (High)", vendor: xAI, country: US, endpoint: openrouter, model: x-ai/grok-4.3, reasoning: high, panels: [arena, thinking]}
  - {id: grok-build-0.1, name: "Grok Build 0.1", vendor: xAI, country: US, endpoint: openrouter, model: x-ai/grok-build-0.1, panels: [arena, wide]}
  - {id: gemini-3-flash, name: "Gemini 3 Flash", vendor: Google, country: US, endpoint: openrouter, model: google/gemini-3-flash-preview, panels: [arena, wide]}
  - {id: minimax-m2.7, name: "Minimax M2.7", vendor: MiniMax, country: CN, endpoint: openrouter, model: minimax/minimax-m2.7, panels: [arena, wide]}
  - {id: nemotron-3-ultra, name: "Nemotron 3 Ultra", vendor: NVIDIA, country: US, endpoint: openrouter, model: nvidia/nemotron-3-ultra-550b-a55b, panels: [arena, wide]}
  - {id: gemma-4-31b, name: "Gemma 4 31B", vendor: Google, country: US, endpoint: openrouter, model: google/gemma-4-31b-it, panels: [arena, wide]}
  - {id: grok-4.3, name: "Grok 4.3", vendor: xAI, country: US, endpoint: openrouter, model: x-ai/grok-4.3, panels: [arena, wide]}

  # Thinking off and on, for each leaderboard model whose listing of 22 August 2026 allows both. Where the
  # leaderboard already has a configuration with thinking explicitly on, that one completes the pair.
  - {id: claude-opus-4.8-off, name: "Claude Opus 4.8 (Thinking off)", vendor: Anthropic, country: US, endpoint: openrouter, model: anthropic/claude-opus-4.8, reasoning: none, panels: [thinking]}
  - {id: gpt-5.5-off, name: "GPT 5.5 (Thinking off)", vendor: OpenAI, country: US, endpoint: openrouter, model: openai/gpt-5.5, reasoning: none, panels: [thinking]}
  - {id: claude-opus-4.7-off, name: "Claude Opus 4.7 (Thinking off)", vendor: Anthropic, country: US, endpoint: openrouter, model: anthropic/claude-opus-4.7, reasoning: none, panels: [thinking]}
  - {id: glm-5.2-off, name: "GLM 5.2 (Thinking off)", vendor: Z.ai, country: CN, endpoint: openrouter, model: z-ai/glm-5.2, reasoning: none, panels: [thinking]}
  - {id: gpt-5.4-off, name: "GPT 5.4 (Thinking off)", vendor: OpenAI, country: US, endpoint: openrouter, model: openai/gpt-5.4, reasoning: none, panels: [thinking]}
  - {id: claude-opus-4.6-off, name: "Claude Opus 4.6 (Thinking off)", vendor: Anthropic, country: US, endpoint: openrouter, model: anthropic/claude-opus-4.6, reasoning: none, panels: [thinking]}
  - {id: claude-opus-4.6-thinking, name: "Claude Opus 4.6 (Thinking)", vendor: Anthropic, country: US, endpoint: openrouter, model: anthropic/claude-opus-4.6, reasoning: high, panels: [thinking]}
  - {id: claude-sonnet-4.6-off, name: "Claude Sonnet 4.6 (Thinking off)", vendor: Anthropic, country: US, endpoint: openrouter, model: anthropic/claude-sonnet-4.6, reasoning: none, panels: [thinking]}
  - {id: claude-sonnet-4.6-thinking, name: "Claude Sonnet 4.6 (Thinking)", vendor: Anthropic, country: US, endpoint: openrouter, model: anthropic/claude-sonnet-4.6, reasoning: high, panels: [thinking]}
  - {id: glm-5.1-off, name: "GLM 5.1 (Thinking off)", vendor: Z.ai, country: CN, endpoint: openrouter, model: z-ai/glm-5.1, reasoning: none, panels: [thinking]}
  - {id: glm-5.1-thinking, name: "GLM 5.1 (Thinking)", vendor: Z.ai, country: CN, endpoint: openrouter, model: z-ai/glm-5.1, reasoning: enabled, panels: [thinking]}
  - {id: deepseek-v4-flash-off, name: "DeepSeek V4 Flash (Thinking off)", vendor: DeepSeek, country: CN, endpoint: openrouter, model: deepseek/deepseek-v4-flash, reasoning: none, panels: [thinking]}
  - {id: deepseek-v4-flash-thinking, name: "DeepSeek V4 Flash (Thinking)", vendor: DeepSeek, country: CN, endpoint: openrouter, model: deepseek/deepseek-v4-flash, reasoning: high, panels: [thinking]}
  - {id: kimi-k2.6-off, name: "Kimi K2.6 (Thinking off)", vendor: Moonshot, country: CN, endpoint: openrouter, model: moonshotai/kimi-k2.6, reasoning: none, panels: [thinking]}
  - {id: kimi-k2.6-thinking, name: "Kimi K2.6 (Thinking)", vendor: Moonshot, country: CN, endpoint: openrouter, model: moonshotai/kimi-k2.6, reasoning: enabled, panels: [thinking]}
  - {id: minimax-m3-off, name: "Minimax M3 (Thinking off)", vendor: MiniMax, country: CN, endpoint: openrouter, model: minimax/minimax-m3, reasoning: none, panels: [thinking]}
  - {id: minimax-m3-thinking, name: "Minimax M3 (Thinking)", vendor: MiniMax, country: CN, endpoint: openrouter, model: minimax/minimax-m3, reasoning: enabled, panels: [thinking]}
  - {id: deepseek-v4-pro-off, name: "DeepSeek V4 Pro (Thinking off)", vendor: DeepSeek, country: CN, endpoint: openrouter, model: deepseek/deepseek-v4-pro, reasoning: none, panels: [thinking]}
  - {id: deepseek-v4-pro-thinking, name: "DeepSeek V4 Pro (Thinking)", vendor: DeepSeek, country: CN, endpoint: openrouter, model: deepseek/deepseek-v4-pro, reasoning: high, panels: [thinking]}
  - {id: qwen-3.6-plus-off, name: "Qwen 3.6 Plus (Thinking off)", vendor: Alibaba, country: CN, endpoint: openrouter, model: qwen/qwen3.6-plus, reasoning: none, panels: [thinking]}
  - {id: qwen-3.6-plus-thinking, name: "Qwen 3.6 Plus (Thinking)", vendor: Alibaba, country: CN, endpoint: openrouter, model: qwen/qwen3.6-plus, reasoning: enabled, panels: [thinking]}
  - {id: grok-4.3-off, name: "Grok 4.3 (Thinking off)", vendor: xAI, country: US, endpoint: openrouter, model: x-ai/grok-4.3, reasoning: none, panels: [thinking]}
  - {id: gemini-3-flash-off, name: "Gemini 3 Flash (Thinking off)", vendor: Google, country: US, endpoint: openrouter, model: google/gemini-3-flash-preview, reasoning: none, panels: [thinking]}
  - {id: gemini-3-flash-thinking, name: "Gemini 3 Flash (Thinking)", vendor: Google, country: US, endpoint: openrouter, model: google/gemini-3-flash-preview, reasoning: high, panels: [thinking]}
  - {id: nemotron-3-ultra-off, name: "Nemotron 3 Ultra (Thinking off)", vendor: NVIDIA, country: US, endpoint: openrouter, model: nvidia/nemotron-3-ultra-550b-a55b, reasoning: none, panels: [thinking]}
  - {id: nemotron-3-ultra-thinking, name: "Nemotron 3 Ultra (Thinking)", vendor: NVIDIA, country: US, endpoint: openrouter, model: nvidia/nemotron-3-ultra-550b-a55b, reasoning: high, panels: [thinking]}
  - {id: gemma-4-31b-off, name: "Gemma 4 31B (Thinking off)", vendor: Google, country: US, endpoint: openrouter, model: google/gemma-4-31b-it, reasoning: none, panels: [thinking]}
  - {id: gemma-4-31b-thinking, name: "Gemma 4 31B (Thinking)", vendor: Google, country: US, endpoint: openrouter, model: google/gemma-4-31b-it, reasoning: enabled, panels: [thinking]}

  # With one configuration of each leaderboard model, these make the wider pool of 50: our own choice.
  - {id: claude-opus-5, name: "Claude Opus 5", vendor: Anthropic, country: US, endpoint: openrouter, model: anthropic/claude-opus-5, panels: [wide]}
  - {id: claude-sonnet-5, name: "Claude Sonnet 5", vendor: Anthropic, country: US, endpoint: openrouter, model: anthropic/claude-sonnet-5, panels: [wide]}
  - {id: claude-sonnet-4.5, name: "Claude Sonnet 4.5", vendor: Anthropic, country: US, endpoint: openrouter, model: anthropic/claude-sonnet-4.5, panels: [wide]}
  - {id: claude-haiku-4.5, name: "Claude Haiku 4.5", vendor: Anthropic, country: US, endpoint: openrouter, model: anthropic/claude-haiku-4.5, panels: [wide]}
  - {id: gpt-5.6-sol, name: "GPT 5.6 Sol", vendor: OpenAI, country: US, endpoint: openrouter, model: openai/gpt-5.6-sol, panels: [wide]}
  - {id: gpt-5.6-luna, name: "GPT 5.6 Luna", vendor: OpenAI, country: US, endpoint: openrouter, model: openai/gpt-5.6-luna, panels: [wide]}
  - {id: gpt-5.4-mini, name: "GPT 5.4 Mini", vendor: OpenAI, country: US, endpoint: openrouter, model: openai/gpt-5.4-mini, panels: [wide]}
  - {id: gpt-5.2-chat, name: "GPT 5.2 Chat", vendor: OpenAI, country: US, endpoint: openrouter, model: openai/gpt-5.2-chat, panels: [wide]}
  - {id: gpt-4.1, name: "GPT 4.1", vendor: OpenAI, country: US, endpoint: openrouter, model: openai/gpt-4.1, panels: [wide]}
  - {id: gpt-4o-mini, name: "GPT 4o Mini", vendor: OpenAI, country: US, endpoint: openrouter, model: openai/gpt-4o-mini, panels: [wide]}
  - {id: gpt-oss-120b, name: "gpt-oss 120B", vendor: OpenAI, country: US, endpoint: openrouter, model: openai/gpt-oss-120b, panels: [wide]}
  - {id: gemini-3.7-flash, name: "Gemini 3.7 Flash", vendor: Google, country: US, endpoint: openrouter, model: google/gemini-3.7-flash, panels: [wide]}
  - {id: gemini-2.5-flash, name: "Gemini 2.5 Flash", vendor: Google, country: US, endpoint: openrouter, model: google/gemini-2.5-flash, panels: [wide]}
  - {id: grok-4.6, name: "Grok 4.6", vendor: xAI, country: US, endpoint: openrouter, model: x-ai/grok-4.6, panels: [wide]}
  - {id: qwen3.7-max, name: "Qwen3.7 Max", vendor: Alibaba, country: CN, endpoint: openrouter, model: qwen/qwen3.7-max, panels: [wide]}
  - {id: qwen3.7-plus, name: "Qwen3.7 Plus", vendor: Alibaba, country: CN, endpoint: openrouter, model: qwen/qwen3.7-plus, panels: [wide]}
  - {id: qwen3.6-flash, name: "Qwen3.6 Flash", vendor: Alibaba, country: CN, endpoint: openrouter, model: qwen/qwen3.6-flash, panels: [wide]}
  - {id: glm-5.3, name: "GLM 5.3", vendor: Z.ai, country: CN, endpoint: openrouter, model: z-ai/glm-5.3, panels: [wide]}
  - {id: kimi-k3, name: "Kimi K3", vendor: Moonshot, country: CN, endpoint: openrouter, model: moonshotai/kimi-k3, panels: [wide]}
  - {id: deepseek-v3.2, name: "DeepSeek V3.2", vendor: DeepSeek, country: CN, endpoint: openrouter, model: deepseek/deepseek-v3.2, panels: [wide]}
  - {id: mimo-v2.5-pro, name: "MiMo V2.5 Pro", vendor: Xiaomi, country: CN, endpoint: openrouter, model: xiaomi/mimo-v2.5-pro, panels: [wide]}
  - {id: step-3.7-flash, name: "Step 3.7 Flash", vendor: StepFun, country: CN, endpoint: openrouter, model: stepfun/step-3.7-flash, panels: [wide]}
  - {id: mistral-medium-3.5, name: "Mistral Medium 3.5", vendor: Mistral, country: FR, endpoint: openrouter, model: mistralai/mistral-medium-3-5, panels: [wide]}
  - {id: mistral-large-3, name: "Mistral Large 3", vendor: Mistral, country: FR, endpoint: openrouter, model: mistralai/mistral-large-2512, panels: [wide]}
  - {id: llama-4-maverick, name: "Llama 4 Maverick", vendor: Meta, country: US, endpoint: openrouter, model: meta-llama/llama-4-maverick, panels: [wide]}
  - {id: command-a, name: "Command A", vendor: Cohere, country: CA, endpoint: openrouter, model: cohere/command-a, panels: [wide]}
  - {id: nova-2-lite, name: "Nova 2 Lite", vendor: Amazon, country: US, endpoint: openrouter, model: amazon/nova-2-lite-v1, panels: [wide]}

  # Small open models, run locally: docs/local-models.md.
  - id: smollm2-135m
    name: SmolLM2 135M
    vendor: Hugging Face
    country: US
    endpoint: llama.cpp
    model: smollm2-135m-instruct
    panels: [local]
    weights: {repository: HuggingFaceTB/SmolLM2-135M-Instruct, revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac}
  - id: smollm2-360m
    name: SmolLM2 360M
    vendor: Hugging Face
    country: US
    endpoint: llama.cpp
    model: smollm2-360m-instruct
    panels: [local]
    weights: {repository: HuggingFaceTB/SmolLM2-360M-Instruct, revision: a10cc1512eabd3dde888204e902eca88bddb4951}
  - id: smollm2-1.7b
    name: SmolLM2 1.7B
    vendor: Hugging Face
    country: US
    endpoint: llama.cpp
    model: smollm2-1.7b-instruct
    panels: [local]
    weights: {repository: HuggingFaceTB/SmolLM2-1.7B-Instruct, revision: 31b70e2e869a7173562077fd711b654946d38674}
  - id: granite-3.3-2b
    name: Granite 3.3 2B
    vendor: IBM
    country: US
    endpoint: llama.cpp
    model: granite-3.3-2b-instruct
    panels: [local]
    weights: {repository: ibm-granite/granite-3.3-2b-instruct, revision: 707f574c62054322f6b5b04b6d075f0a8f05e0f0}
  - id: smollm3-3b
    name: SmolLM3 3B
    vendor: Hugging Face
    country: US
    endpoint: llama.cpp
    model: smollm3-3b
    panels: [local]
    weights: {repository: HuggingFaceTB/SmolLM3-3B, revision: fcdab600285a1a9288ed2b08a38e2499bb9cca79}
  - id: granite-3.3-8b
    name: Granite 3.3 8B
    vendor: IBM
    country: US
    endpoint: llama.cpp
    model: granite-3.3-8b-instruct
    samples: 1
    panels: [local]
    weights: {repository: ibm-granite/granite-3.3-8b-instruct, revision: 51dd4bc2ade4059a6bd87649d68aa11e4fb2529b}
  - id: smollm3-3b-off
    name: SmolLM3 3B (Thinking off)
    vendor: Hugging Face
    country: US
    endpoint: llama.cpp
    model: smollm3-3b
    reasoning: none
    samples: 1
    panels: [local-thinking]
    weights: {repository: HuggingFaceTB/SmolLM3-3B, revision: fcdab600285a1a9288ed2b08a38e2499bb9cca79}
  - id: smollm3-3b-thinking
    name: SmolLM3 3B (Thinking)
    vendor: Hugging Face
    country: US
    endpoint: llama.cpp
    model: smollm3-3b
    reasoning: enabled
    samples: 1
    max_tokens: 400
    panels: [local-thinking]
    weights: {repository: HuggingFaceTB/SmolLM3-3B, revision: fcdab600285a1a9288ed2b08a38e2499bb9cca79}
