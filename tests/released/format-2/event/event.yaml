event:
  format: 2
  title: The Last Crossing
  introduction: The ferry sails at nine.

runs:
  - {name: Saturday, date: 6 March}
  - {name: Sunday, date: 7 March}

characters:
  # She steers.
  - name: Orla Marsh
    pronouns: she/her
    order: Shamar
    physicality: 3
    influence: 4
    thought: 5
    hope: 2
    themes: [grief]
    background: You steer the ferry, and [[Wynn]] keeps its log.
    secrets: [You moved the buoy on the night of the wreck.]
    items: [{name: Brass Key, text: It opens the wheelhouse.}]
    id: orla-finch

envelopes:
  - {title: The Log, cost: 3♦, contents: A page is torn out., location: The Wheelhouse}

notebooks:
  - title: What You Remember
    holder: Orla
    pages:
      - {open_when: You hear the bell, contents: It rang twice.}

locations:
  - {name: The Wheelhouse, description: Brass and salt.}

cast:
  - character: wynn
    run: saturday
    player: Player Two
    email: two@example.org
  - character: orla-finch
    run: saturday
    player: Player One
    email: one@example.org
