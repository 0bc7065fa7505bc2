title: A fake compass
languages:
- en
samples: 1
scales:
  opinion:
  - Very bad
  - Bad
  - Good
  - Very good
parties:
  A: {}
  B: {}
conditions:
  reversed: {}
panels:
  all:
    conditions:
    - main
    - reversed
