"""Limits on input, all well above real use. docs/content.md lists them."""

MEGABYTE = 1_000_000

CONTENT_FILE_BYTES = 5 * MEGABYTE
YAML_DEPTH = 20
YAML_VALUES = 200_000  # counted with aliases expanded
COLUMNS = 1_000
QUESTIONS = 500
PARTIES = 60
LONG_FORM_ROWS = QUESTIONS * PARTIES
OPTIONS = 21
SAMPLES = 1_000
PROFILES = 200  # voters for each party
CONFIGURATIONS = 2_000
ID_LENGTH = 100

RESPONSE_BYTES = 10 * MEGABYTE  # one response, or one imported reply
BATCH_BYTES = 500 * MEGABYTE  # the response that holds all of its replies
LISTING_BYTES = 50 * MEGABYTE
JSON_DEPTH = 50
IMPORT_BYTES = 500 * MEGABYTE
IMPORT_SHEET_BYTES = 100 * MEGABYTE  # CSV and .xlsx, which take more memory to read
IMPORT_ROWS = 500_000
CONCURRENCY = 512
