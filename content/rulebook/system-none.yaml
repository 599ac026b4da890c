# With `system: none`, each of these stands in for the phrase that has the rest of its key.
system_none:
  kind:
    order: Group poster
    order-briefing: Group write-up
  file:
    orders: The groups
  order:
    eyebrow: A group
