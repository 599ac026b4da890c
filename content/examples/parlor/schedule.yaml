# The schedule goes on the run sheet, in this order.
schedule:
  - time: "20:00"
    text: Supper. The Magnate's toast and the refrain. Len tries to remove the thirteenth chair.
    location: Dining Room
  - time: "20:15"
    text: The Lobby and Room 13 open. Len follows people about, tidying.
  - time: "21:00"
    text: The Unclaimed bursts out of the Cellar. Afterwards the Cellar is open.
    location: Cellar
  - time: "21:30"
    text: The Synod sits for ten minutes to hear charges and agree a penalty.
    location: Dining Room
  - time: "22:00"
    text: The lamps light and the Platform opens. Len announces the midnight train.
    location: Platform
  - time: "22:15"
    text: Hand [[ansel.short_name]] the [[pages]], and stay near.
  - time: "22:30"
    text: If still in Len, the Clerk starts burning evidence and must be stopped.
    location: Lobby
  - time: "23:00"
    text: "[[trunk]] may be opened. The Synod tries whoever stands accused, and the Magnate sentences."
  - time: "23:30"
    text: The Firing Box is live. The Porter comes for the trunk, and will hear a claim.
    location: Platform
  - time: "23:45"
    text: The last fight, if there is one.
    location: Platform
  - time: "00:00"
    text: The train leaves. Each player says one sentence about the next morning.
    location: Platform
