format: 1
sheets:
  ferry-labels: {description: Ferry labels, paper: a4, width: 99mm, height: 57mm, columns: 2, rows: 5}
