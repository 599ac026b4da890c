# Attributes and actions are numbers of dice. Their names are yours to choose.
heroes:
  - id: ysolde
    name: Ysolde Marsh
    pronouns: she/her
    concept: The hearth-keeper's apprentice, who carries the coal.
    attributes: {Cunning: 1, Wisdom: 4, Grace: 3, Valour: 2, Agility: 1, Brawn: 1}
    actions: {Tend: 3, Recall: 3, Persuade: 2, Notice: 2, Climb: 1, Fight: 0}
    health: 5
    luck: 2
    powers:
      - name: Ember Speech
        text: Any fire will tell you what has been said beside it since it was lit.
      - name: A Little April
        text: Lift the lid, and for a few breaths it is spring as far as you can reach.
    items:
      - name: The Clay Pot
        text: Warm as a hen. Inside is the whole of this year's Spring.
    background: |
      You were meant to have ten more years of sweeping before anyone let you near the coal. Then
      the hearth-keeper's chest turned bad, and she took your wrist and told you everything she
      knew in one night, in no particular order, with pauses for coughing.

      You have carried the pot against your stomach for three days. It mutters. It dreams about
      frogspawn and wet lambs, and when you doze you dream them too, and wake with your face
      running. Yesterday it was the size of an apple. Today it is a walnut, and you have told the
      others that this is usual.

      The last thing that the old woman said was what to do if it goes out. A keeper can light it
      again from a living heart, freely offered. The giver does not die. They go on for years,
      quite healthy, and never love anything very much again. She said it in the flat, mild voice
      in which she has always said everything, and you understood at last why.
    goals:
      - Lay the coal on the hearth at Withy before sunrise.
      - Let somebody else carry it, just once.
    secrets:
      - A dead coal can be relit from a willing heart. The giver loses the better half of all they love.
    contacts:
      corin: Took the blow that was meant for you. [[corin.They]] would volunteer, so [[corin.they]] must not be told.
      berrin: Has been slipping you [[berrin.their]] share of the bread, and thinks you have not noticed.
      wick: Makes the coal laugh. You would like to know how.

  - id: corin
    name: Corin Ashby
    pronouns: he/him
    concept: A soldier come home, with one good fight left.
    attributes: {Cunning: 1, Wisdom: 2, Grace: 1, Valour: 4, Agility: 2, Brawn: 2}
    actions: {Fight: 4, Command: 2, Notice: 2, Climb: 1, Tend: 1, Sneak: 1}
    health: 7
    harm: 5 # Two boxes left, which is Critical Health.
    luck: 1
    powers:
      - name: Stand Here
        text: While you hold a doorway, a bridge or a path, a foe must deal with you before anyone behind you.
      - name: The Measure of a Foe
        text: Cross weapons with anything, and the Narrator tells you what it wants.
    items:
      - name: Boar Spear
        text: A hand shorter than it was. The rest is in the Hart.
    background: |
      You went away at seventeen to be in other people's wars, and came back at forty with a spear
      and a way of sitting that faces the door. Withy was kind about it. They gave you the end
      cottage and a goat. For six years you have been waiting to feel that you have arrived.

      On the mountain, when the Rime Hart came out of the snow with its antlers full of icicles,
      you were happy for the first time since. You got between it and the pot, and it opened you
      from hip to rib. The wound does not bleed. It has frozen, and the frost is spreading by
      about a finger's width each hour.

      But you have fought a great many things that wanted to kill you, and this was not one of
      them. You looked into its eye from a foot away. It was thin, and moulting, and worn out. It
      looked like a sentry whose relief has not come. Somebody is keeping that animal at its post.
    goals:
      - Get the other three home.
      - Find out who is giving the Hart its orders.
    secrets:
      - The frost in your wound will reach your heart by morning unless Spring comes first.
    contacts:
      ysolde: Too young for this, and doing it well. You should say so while you can.
      berrin: Carried you for a mile yesterday. Neither of you has mentioned it.
      wick: A thief, but wakes at the same noises that you do.

  - id: berrin
    name: Berrin Tolliver
    pronouns: they/them
    concept: The village smith, born at the ferry house and carrying everything.
    attributes: {Cunning: 1, Wisdom: 2, Grace: 2, Valour: 2, Agility: 1, Brawn: 4}
    actions: {Haul: 4, Mend: 3, Fight: 2, Persuade: 1, Notice: 1, Sneak: 0}
    health: 8
    harm: 1
    exhaustion: 1
    encumbered: true
    luck: 1
    powers:
      - name: It Will Hold
        text: Whatever you mend lasts until its job is done, however poor the materials.
      - name: River-born
        text: Lay your palm on ice or water, and you know how deep, how thick and how fast.
    items:
      - name: Everyone's Packs
        text: Rope, blankets, tools and the last loaf. You will not hear of putting them down.
      - name: Ferry Whistle
        text: Carved by your father. Two notes mean *come and fetch me*.
    background: |
      You were born in the ferry house, and could scull before you could talk. It was understood
      that you would take the oar after your mother, Maud. Instead you crossed the river one
      morning to have a rowlock mended, saw the inside of a forge, and in a manner of speaking
      never came back. Your father, Garrow, has been polite to you for eleven years.

      In January he walked over the ice to say that your mother was poorly and that you might look
      in. You said that you would, as soon as work was slack. Work has been slack since February.
      You have reorganised your tongs twice. When the party set out for the mountain, it was you
      who suggested the long way round, by the gorge, well out of sight of the house.

      There is no time for the long way now. You have taken on one pack after another, because
      while your back hurts you cannot think, and that is her window with the light in it.
    goals:
      - Go in and see your mother.
      - Learn why the ferry never came. She has not missed a crossing in forty years.
    secrets:
      - The healer told you that your mother would last until the thaw. You have been glad of every day of this winter.
    contacts:
      ysolde: Forgets to eat. You are seeing to it.
      corin: Weighed less than [[corin.they]] should, and was cold right through the coat.
      wick: Knows something about your parents, and keeps starting sentences.

  - id: wick
    name: Wick
    pronouns: she/her
    concept: A poacher, who came along for reasons not yet given.
    attributes: {Cunning: 4, Wisdom: 1, Grace: 2, Valour: 1, Agility: 3, Brawn: 1}
    actions: {Sneak: 3, Climb: 3, Notice: 2, Shoot: 2, Persuade: 1, Haul: 0}
    health: 6
    luck: 3
    powers:
      - name: Light as a Hare
        text: You leave no tracks, and anything that would bear a hare will bear you.
      - name: Beast Manners
        text: You know how to address any wild creature so that it will hear you out.
    items:
      - name: Sling and Snares
        text: For rabbits, when there were rabbits.
      - name: Silver Ring
        text: Worn thin. Inside it says *M. from G., for all crossings*.
    background: |
      Everything you know is for sale, and most of it is about animals. Where the salmon lie, what
      a vixen will swap for an egg, which name the owls answer to. People come to your hut after
      dark, and do not greet you in the street next day, and that has always suited you.

      So you thought nothing of it when old Garrow from the ferry turned up in February, wanting
      to know how a person might get a word with the Rime Hart. You told him: a bowl of salt, bare
      feet, and ask nicely. He had no money, so he paid with a ring. You supposed that he wanted
      the ice kept firm for a week to get his firewood over.

      That was before the lambs died, and the miller's children started coming round to look at
      your cooking pot. You have never volunteered for anything in your life, and when you put
      your hand up for the mountain, somebody laughed. You have tried three times to sell the
      ring. You cannot seem to get it out of your pocket.
    goals:
      - Put this right, preferably without anyone learning that it needed putting.
      - Give the ring back.
    secrets:
      - You told Garrow how to call the Hart. Only the one who asked it to stay can ask it to go.
    contacts:
      ysolde: Trusts you, for no reason. You tell the pot jokes when [[ysolde.they]] [[ysolde.is/are]] asleep.
      corin: Is hurt much worse than [[corin.they]] [[corin.lets/let]] on. You know how an animal walks.
      berrin: It is [[berrin.their]] mother's ring. You have nearly said so four times.
