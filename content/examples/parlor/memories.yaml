# Small secrets. Each is a slip of paper that is folded and stapled, with its trigger outside.
envelopes:
  - id: wool
    title: Blue Wool
    style: stapled
    holder: League # Each member gets a copy.
    open_when: You see knitting, or somebody speaks of it
    contents: |
      Needles, clicking. They clicked through every demonstration that you ever gave this Canton,
      and stopped only when you made a mistake. You used to listen for that. **Who was holding them?**

  - id: kettle
    title: The Kettle
    style: stapled
    holder: [kit, teo]
    open_when: Somebody offers you a cup of tea
    contents: |
      After your first hunt you could not stop shaking. Somebody sat you by the door, put a chipped
      mug in your hands, and left that part out of the minutes. **You never thanked them.**

# A notebook's pages are stapled notes too, and are opened in order.
notebooks:
  - title: Procedure Nine
    holder: [ruth, sol]
    pages:
      - open_when: You believe that a person is missing
        contents: |
          *Division Six: in the event of an absence that nobody can name.* Do not ask who has gone.
          **Ask what is no longer getting done**, and who used to do it.
      - open_when: You hold something that was theirs
        contents: |
          Pass it round the room. Ask each person for one small thing that it brings to mind, and
          write the answers down. **Note who will not touch it.**
      - open_when: You learn the missing name
        contents: |
          A name is easily lost from one head, and less easily from twelve. **Gather the room, and
          say it aloud.** Have them say it back.
