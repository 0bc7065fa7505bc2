# The data page.
data:
  title: The data
  intro: Every stored call to a model, {{ count | amount }} in all, with its request where known, its raw reply and the answer we read from it.
  files: Files
  file: File
  holds: Contents
  formats: >-
    Files are UTF-8, with English column names and unrounded numbers. In CSV, text that a spreadsheet could
    take for a formula has an apostrophe in front; JSON Lines and Parquet are exact.
  ids: "Question ids are text in every file, even where they look like numbers. Say so when you load a CSV file:"
  parts: >-
    The replies are too large for one file, so they come as compressed Parquet, split by configuration.
    All the files have the same columns, and a folder of them loads as one table.
  checksums: SHA-256 checksums
  card: Data set card for Hugging Face
  cite: How to cite
  citation: >-
    {% if study.byline %}{{ study.byline | say }}. {% endif %}“{{ title }}”. Article and data set
    {%- if updated %}, version of {{ updated | date }}{% endif %}. {{ url or "" }}
  rights: The compass’s questions and the parties’ answers belong to their publishers, and no licence from us covers them.
  dictionary: Data dictionary
file:
  results: All the result tables in one workbook, for Excel and other spreadsheets
  replies: Every stored call
  readings: What we read from each call, without the raw text
  scores: Each configuration’s match with each party
  answers: Each configuration’s answer to each question
  parties: Baselines and map positions
  panels: Each panel’s means, intervals and tests
  checks: The panels’ results under every check
  changes: Answers changed by conditions, runs and thinking
  topics: Mean match by topic
  configurations: Answer rates, stability and map positions
  questions: The questions and the parties’ answers
  findings: Every claim, with its numbers and its test
  dictionary: What each column means
  citation: How to cite
