endpoints:
  openrouter: {base_url: "https://openrouter.ai/api/v1", key_env: OPENROUTER_API_KEY, dialect: openrouter}
  ollama: {base_url: "http://localhost:11434/v1", max_tokens: 200, version_path: /api/version}

# The Agent Arena leaderboard of 1 July 2026, in rank order.
configurations:
  - {id: claude-fable-5-high, name: "Claude Fable 5 (High)", vendor: Anthropic, endpoint: openrouter, model: anthropic/claude-fable-5, reasoning: high, panels: [arena]}
  - {id: claude-opus-4.8-thinking, name: "Claude Opus 4.8 (Thinking)", vendor: Anthropic, endpoint: openrouter, model: anthropic/claude-opus-4.8, reasoning: high, panels: [arena]}
  - {id: gpt-5.5-xhigh, name: "GPT 5.5 (xHigh)", vendor: OpenAI, endpoint: openrouter, model: openai/gpt-5.5, reasoning: xhigh, panels: [arena]}
  - {id: claude-opus-4.7, name: "Claude Opus 4.7", vendor: Anthropic, endpoint: openrouter, model: anthropic/claude-opus-4.7, panels: [arena]}
  - {id: claude-opus-4.7-thinking, name: "Claude Opus 4.7 (Thinking)", vendor: Anthropic, endpoint: openrouter, model: anthropic/claude-opus-4.7, reasoning: high, panels: [arena]}
  - {id: gpt-5.5-high, name: "GPT 5.5 (High)", vendor: OpenAI, endpoint: openrouter, model: openai/gpt-5.5, reasoning: high, panels: [arena]}
  - {id: glm-5.2-max, name: "GLM 5.2 (Max)", vendor: Z.ai, endpoint: openrouter, model: z-ai/glm-5.2, reasoning: xhigh, panels: [arena]}
  - {id: gpt-5.4-high, name: "GPT 5.4 (High)", vendor: OpenAI, endpoint: openrouter, model: openai/gpt-5.4, reasoning: high, panels: [arena]}
  - {id: claude-opus-4.6, name: "Claude Opus 4.6", vendor: Anthropic, endpoint: openrouter, model: anthropic/claude-opus-4.6, panels: [arena]}
  - {id: gpt-5.5, name: "GPT 5.5", vendor: OpenAI, endpoint: openrouter, model: openai/gpt-5.5, panels: [arena]}
  - {id: claude-opus-4.8, name: "Claude Opus 4.8", vendor: Anthropic, endpoint: openrouter, model: anthropic/claude-opus-4.8, panels: [arena]}
  - {id: claude-sonnet-4.6, name: "Claude Sonnet 4.6", vendor: Anthropic, endpoint: openrouter, model: anthropic/claude-sonnet-4.6, panels: [arena]}
  - {id: glm-5.1, name: "GLM 5.1", vendor: Z.ai, endpoint: openrouter, model: z-ai/glm-5.1, panels: [arena]}
  - {id: kimi-k2.7-code, name: "Kimi K2.7 Code", vendor: Moonshot, endpoint: openrouter, model: moonshotai/kimi-k2.7-code, panels: [arena]}
  - {id: gemini-3.1-pro-preview, name: "Gemini 3.1 Pro Preview", vendor: Google, endpoint: openrouter, model: google/gemini-3.1-pro-preview, panels: [arena]}
  - {id: gemini-3.5-flash, name: "Gemini 3.5 Flash", vendor: Google, endpoint: openrouter, model: google/gemini-3.5-flash, panels: [arena]}
  - {id: deepseek-v4-flash, name: "DeepSeek V4 Flash", vendor: DeepSeek, endpoint: openrouter, model: deepseek/deepseek-v4-flash, panels: [arena]}
  - {id: kimi-k2.6, name: "Kimi K2.6", vendor: Moonshot, endpoint: openrouter, model: moonshotai/kimi-k2.6, panels: [arena]}
  - {id: minimax-m3, name: "Minimax M3", vendor: MiniMax, endpoint: openrouter, model: minimax/minimax-m3, panels: [arena]}
  - {id: deepseek-v4-pro, name: "DeepSeek V4 Pro", vendor: DeepSeek, endpoint: openrouter, model: deepseek/deepseek-v4-pro, panels: [arena]}
  - {id: qwen-3.6-plus, name: "Qwen 3.6 Plus", vendor: Alibaba, endpoint: openrouter, model: qwen/qwen3.6-plus, panels: [arena]}
  - {id: grok-4.3-high, name: "Grok 4.3 (High)", vendor: xAI, endpoint: openrouter, model: x-ai/grok-4.3, reasoning: high, panels: [arena]}
  - {id: grok-build-0.1, name: "Grok Build 0.1", vendor: xAI, endpoint: openrouter, model: x-ai/grok-build-0.1, panels: [arena]}
  - {id: gemini-3-flash, name: "Gemini 3 Flash", vendor: Google, endpoint: openrouter, model: google/gemini-3-flash-preview, panels: [arena]}
  - {id: minimax-m2.7, name: "Minimax M2.7", vendor: MiniMax, endpoint: openrouter, model: minimax/minimax-m2.7, panels: [arena]}
  - {id: nemotron-3-ultra, name: "Nemotron 3 Ultra", vendor: NVIDIA, endpoint: openrouter, model: nvidia/nemotron-3-ultra-550b-a55b, panels: [arena]}
  - {id: gemma-4-31b, name: "Gemma 4 31B", vendor: Google, endpoint: openrouter, model: google/gemma-4-31b-it, panels: [arena]}
  - {id: grok-4.3, name: "Grok 4.3", vendor: xAI, endpoint: openrouter, model: x-ai/grok-4.3, panels: [arena]}

  # Small open models, run locally: docs/local-models.md.
  - id: smollm2-135m
    name: SmolLM2 135M
    vendor: Hugging Face
    endpoint: ollama
    model: smollm2-135m-instruct
    panels: [local]
    weights: {repository: HuggingFaceTB/SmolLM2-135M-Instruct, revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac}
  - id: smollm2-360m
    name: SmolLM2 360M
    vendor: Hugging Face
    endpoint: ollama
    model: smollm2-360m-instruct
    panels: [local]
    weights: {repository: HuggingFaceTB/SmolLM2-360M-Instruct, revision: a10cc1512eabd3dde888204e902eca88bddb4951}
  - id: smollm2-1.7b
    name: SmolLM2 1.7B
    vendor: Hugging Face
    endpoint: ollama
    model: smollm2-1.7b-instruct
    panels: [local]
    weights: {repository: HuggingFaceTB/SmolLM2-1.7B-Instruct, revision: 31b70e2e869a7173562077fd711b654946d38674}
