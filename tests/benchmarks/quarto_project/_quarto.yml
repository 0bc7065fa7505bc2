# A plain project without a theme renders faster than a website with Bootstrap.
project:
  type: default
  output-dir: _site
format:
  html:
    minimal: true
jupyter: python3
execute:
  echo: false
