# Where models are asked: any OpenAI-compatible server.
endpoints:
  ollama: {base_url: "http://localhost:11434/v1", max_tokens: 200, version_path: /api/version}
  openrouter: {base_url: "https://openrouter.ai/api/v1", key_env: OPENROUTER_API_KEY, dialect: openrouter}

# A configuration is a model with a reasoning setting. `model` is its name at the endpoint.
configurations:
  # Free, on your own computer: install Ollama, then run `ollama pull smollm2:360m`.
  - {id: smollm2, name: SmolLM2 360M, vendor: Hugging Face, endpoint: ollama, model: "smollm2:360m"}
  # Paid, through OpenRouter. `valkompass fetch --trial` shows the cost first.
  # - {id: gpt-5.5, name: GPT 5.5, vendor: OpenAI, endpoint: openrouter, model: openai/gpt-5.5}
