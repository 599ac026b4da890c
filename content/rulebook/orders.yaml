# The five major Orders, built into every event. All of this is public.
# The facts are the game's; the wording and the mottoes are printgen's own.
orders:
  chorus-of-legend:
    name: Chorus of Legend
    short_name: Chorus
    aliases: [Chorus, Chorus of Legends]
    motto: Be worth the telling.
    archetypes: [Champions, Bards, Knights, Storytellers, Lorekeepers]
    virtues: [Heroism, Companionship]
    description: |
      Before there was any other Order, somebody came back to the fire with a torn cloak and
      said what had happened, and somebody else took the trouble to remember it. The Chorus is
      the eldest fellowship of the Invictus. It has in its keeping the heroes of every people:
      Gilgamesh and Sun Wukong, Heracles and Cú Chulainn, Arthur and a thousand more.

      Its members honour those heroes by trying to live as they did. Some carry the sword, some
      the tune and some the archive, and all of them watch their own generation for the next
      name that deserves a song. Whenever hunters of any Order admire a brave deed, or refuse to
      leave a companion behind, they are keeping a custom that they learned from the Chorus.

      ## Playing one

      - Choose a hero to measure yourself against, and know where you fall short.
      - Notice other people's courage, and tell the room about it.
      - Decide what you will do when the true story is not the better one.

  orthodoxy-of-staves:
    name: Orthodoxy of Staves
    short_name: Orthodoxy
    aliases: [Orthodoxy, Staves, Orthodoxy of the Staves]
    motto: What we lean on will not break.
    archetypes: [Paladins, Priests, Holy Folk, Inquisitors, Vampire Hunters]
    virtues: [Faith, Devotion, Prayer, Purity]
    description: |
      The Orthodoxy grew out of the world's organised religions, among believers who met a
      nightmare in the dark and discovered that their faith would bear their weight. Its members
      pray in many languages and keep different holy days. What they have in common is
      experience: a person who trusts in something greater, and holds to it, is very hard for
      the KA to harm.

      From this comes a demanding doctrine. Humanity has one way to be saved, which is to keep
      itself pure and to refuse the KA everything. There is no harmless bargain and no small
      exception. The Order has room for the gentle priest who sits up with the frightened, for
      the inquisitor who asks why they are frightened, and for the hunter who waits outside with
      a sharpened stake.

      ## Playing one

      - Give yourself one small observance, and keep it however bad the night becomes.
      - Know the offer that would tempt you, and refuse it out loud.
      - Judge people by their dealings with the KA, never by their creed.

  shamar:
    name: Shamar
    short_name: Shamar
    aliases: [Shamars, Order of the Shamar]
    motto: Every leash has two ends.
    archetypes: [Ritualists, Blood Cultists, Black Magicians]
    virtues: [Secrecy, Will, Mastery]
    description: |
      Other hunters look at a KA and see something to be destroyed. The Shamar see that too, but
      first they see a weapon in the wrong hands. They fight nightmare with its own substance,
      striking pacts, working rites and laying bindings until the strength that came through the
      door belongs to them. Then they turn it on whatever comes through next.

      It works. Their sternest critics admit as much, usually on the way home from a hunt that
      would otherwise have gone badly. But the Shamar do their work behind closed doors and
      explain very little, and every hunter knows that a ritual is one of the ways in which a KA
      gets into the world. So the other Orders send for them, stand well back, and seldom trust
      them. The Shamar have had a long time to get used to it.

      ## Playing one

      - Choose your words as though each were a clause in a contract.
      - Know what your power cost, and whether you have finished paying.
      - Expect to be suspected first, and make yourself needed anyway.

  league-of-extranormal-inquiry:
    name: League of Extranormal Inquiry
    short_name: League
    aliases: [League, League of Extranormal Enquiry, League of Inquiry, Extranormal Inquiry]
    motto: Open it and see.
    archetypes: [Mad Scientists, Dark Dabblers, Mythos Seekers]
    virtues: [Curiosity, Invention, Daring]
    description: |
      In nineteenth-century Europe, a few of the Unconquered stood over a dead KA and wondered
      what it was made of. They were scholars, alchemists and champions of theories that no
      university would touch. What they learned to draw out of the carcass is called Phlogiston,
      and the League has been finding uses for it ever since.

      Its peculiar science has produced devices of great power, many of them nearly as dangerous
      to stand behind as in front of. To the League these are only the means. A better weapon
      brings in a better specimen, a better specimen raises a better question, and the question
      must be answered whatever the bill comes to. When a hunt ends and the other Orders start
      counting their wounded, the member from the League is already unpacking the jars.

      ## Playing one

      - Have a theory, and treat each fresh horror as evidence for it.
      - Carry something that you built yourself and have not fully tested.
      - Ask the next question, above all when everyone wishes that you would stop.

  division-six:
    name: Division Six
    short_name: Division Six
    aliases: [Division, Division 6, Division VI, Div 6, Div Six, D6]
    motto: Nothing happened here.
    archetypes: [Government Agents, Gadgeteers, Realists, Men in Black]
    virtues: [Order, Discipline, Discretion]
    description: |
      The story goes that Division Six began inside the United States Department of Homeland
      Security. Its agents will not confirm this. Today they work in every part of the world,
      with excellent equipment, a clear chain of command and two objectives: that the KA should
      cease to exist, and that the public should never learn that they existed in the first
      place.

      The Division has no patience with charms and omens, and no more with laboratories that run
      on wishful thinking. A KA is a hostile that can be located, contained and removed by
      trained people following the correct procedure. Afterwards there is a report to file and
      a dull explanation to give the neighbours. Other Orders find all these regulations cold.
      An agent would reply that each one was written the morning after somebody improvised.

      ## Playing one

      - Have an ordinary explanation ready for anything that a dreamer might see.
      - Use plain official words for terrible things, and take notes.
      - Know the one regulation that you would break, and for whom.
