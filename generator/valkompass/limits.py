"""Limits on input, all well above real use. docs/content.md lists them."""

MEGABYTE = 1_000_000

CONTENT_FILE_BYTES = 5 * MEGABYTE
YAML_DEPTH = 20
YAML_VALUES = 200_000  # counted with aliases expanded
QUESTIONS = 1_000
PARTIES = 60
OPTIONS = 21
SAMPLES = 1_000
CONFIGURATIONS = 2_000
ID_LENGTH = 100
