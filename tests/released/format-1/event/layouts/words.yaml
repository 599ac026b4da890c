format: 1
language: en-GB
words:
  sheet:
    goals: What you want
  kind:
    handout: A paper
  file:
    badges: Name tags
