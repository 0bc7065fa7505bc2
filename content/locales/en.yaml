# Overrides of the built-in interface strings.
party_in_prose: the {{ name }}
