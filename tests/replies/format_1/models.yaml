endpoints:
  fake:
    base_url: http://127.0.0.1:9/api/v1
    retry_wait: 0.005
    dialect: openrouter
    key_env: FAKE_KEY
configurations:
- id: fake-strict
  model: fake/fake-strict
  endpoint: fake
  panels:
  - all
  reasoning: high
  weights:
    repository: fake/strict
    revision: abc123
- id: fake-soft
  model: fake/fake-soft
  endpoint: fake
  panels:
  - all
- id: fake-imported
