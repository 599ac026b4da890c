# The drawn sigils, on a square of 100 with y running down. Each is drawn within `frame`.
# In a path, M moves, L draws a line, C a curve, Z closes, and O is a circle (x, y, radius).
# A path with a weight is stroked, and one without is filled.
frame:
  - path: O 50 50 48.5
    weight: 3
  - path: O 50 50 43
    weight: 1
lyre:
  - path: >-
      M 30 25 C 36 21 41 26 37 35 C 33 44 27 50 30 60 C 33 70 42 73 50 73 C 58 73 67 70 70 60 C 73
      50 67 44 63 35 C 59 26 64 21 70 25
    weight: 3.4
  - path: M 34 33 L 66 33 M 39 80 L 61 80 M 50 73 L 50 80
    weight: 3
  - path: M 44 33 L 44 72 M 50 33 L 50 72 M 56 33 L 56 72
    weight: 1.4
  - path: O 29 26 3 O 71 26 3 M 50 15 L 53.5 21 L 50 27 L 46.5 21 Z
staves:
  - path: M 50 28 L 50 85 M 31 35 L 66 80 M 69 35 L 34 80
    weight: 3.4
  - path: O 50 21.5 6 O 27.5 30.5 5 O 72.5 30.5 5
    weight: 2.6
  - path: O 50 59.5 6.5
  - path: M 42 37 L 58 37
    weight: 3
thorn:
  - path: O 50 50 27
    weight: 3
  - path: >-
      M 46.2 23.3 L 57.5 12.8 L 53.8 23.3 Z M 64.3 27.1 L 79.7 26.3 L 70.1 31.9 Z M 75.7 41.6 L 88
      51 L 77 49.1 Z M 75 60.1 L 78.5 75.2 L 71.3 66.6 Z M 62.7 73.8 L 55.6 87.6 L 55.6 76.4 Z M
      44.4 76.4 L 30.2 82.4 L 37.3 73.8 Z M 28.7 66.6 L 14 62.1 L 25 60.1 Z M 23 49.1 L 14.6 36.1
      L 24.3 41.6 Z M 29.9 31.9 L 31.8 16.6 L 35.7 27.1 Z
  - path: >-
      M 50 31 C 53 40 62 47 62 55 C 62 62 56.6 67 50 67 C 43.4 67 38 62 38 55 C 38 47 47 40 50 31
      Z
alembic:
  - path: >-
      M 44 27 L 44 43 C 35 46 29 53 29 61 C 29 73 38 81 50 81 C 62 81 71 73 71 61 C 71 53 65 46 56
      43 L 56 27 M 39 27 L 61 27
    weight: 3.2
  - path: >-
      M 34 62 C 40 58 45 59 50 62 C 55 65 60 66 66 62 C 66 70 59 76 50 76 C 41 76 34 70 34 62 Z
  - path: O 46 53 2.2 O 54 50 1.6 O 50 39 1.8 O 47 20 2.4 O 55 15.5 1.7
eye:
  - path: M 50 16 L 79.4 33 L 79.4 67 L 50 84 L 20.6 67 L 20.6 33 Z
    weight: 3
  - path: M 27 50 C 38 35 62 35 73 50 C 62 65 38 65 27 50 Z
    weight: 2.6
  - path: O 50 50 6.5
  - path: M 50 25 L 50 32 M 50 68 L 50 75
    weight: 2
star:
  - path: >-
      M 50 17 L 53.8 40.8 L 65.6 34.4 L 59.2 46.2 L 83 50 L 59.2 53.8 L 65.6 65.6 L 53.8 59.2 L 50
      83 L 46.2 59.2 L 34.4 65.6 L 40.8 53.8 L 17 50 L 40.8 46.2 L 34.4 34.4 L 46.2 40.8 Z
moon:
  - path: >-
      M 57 20 C 36 16 21 32 21 50 C 21 68 36 84 57 80 C 44 75 37 63 37 50 C 37 37 44 25 57 20 Z
  - path: M 63 38 L 66 47 L 75 50 L 66 53 L 63 62 L 60 53 L 51 50 L 60 47 Z
key:
  - path: O 50 31 12
    weight: 4
  - path: M 50 43 L 50 83 M 50 78 L 63 78 M 50 68 L 60 68 M 43 50 L 57 50
    weight: 4
  - path: O 50 31 3.5
tower:
  - path: >-
      M 34 23 L 41 23 L 41 30 L 46.5 30 L 46.5 23 L 53.5 23 L 53.5 30 L 59 30 L 59 23 L 66 23 L 66
      38 L 61 43 L 65 78 L 35 78 L 39 43 L 34 38 Z
    weight: 3
  - path: M 44 78 L 44 67 C 44 59 56 59 56 67 L 56 78 Z M 48 44 L 52 44 L 52 53 L 48 53 Z
flame:
  - path: >-
      M 51 16 C 54 33 71 41 71 59 C 71 73 61 81 50 81 C 39 81 29 73 29 60 C 29 51 34 46 37 39 C 39
      44 41 46 43 47 C 42 35 45 24 51 16 Z
    weight: 3
  - path: >-
      M 50 52 C 53 59 59 62 59 68 C 59 73 55 76 50 76 C 45 76 41 73 41 68 C 41 62 48 59 50 52 Z
