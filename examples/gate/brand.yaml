# An invented brand. Everything in this folder is model-written, with faults planted for the gate to find.
name: Lanternline
voice: Calm, dry and exact, like a good guard on a late train.
audience: People who fly between cities for work, and resent the 4 a.m. alarm.
banned_phrases:
  - hidden gem
  - world-class
  - journey of a lifetime
competitors:
  - Swift
  - AeroNimbus
constraints:
  - Say "guests", not "passengers"
  - No exclamation marks
  - Never mock people for flying
facts:
  - Every cabin has its own door and basin.
  - Breakfast is included in every fare.
