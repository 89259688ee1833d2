# What `critbench gate --judge` grades each piece on. Copy this file, change it, and pass it as --rubric.
format: 1
name: default
description: Finished copy of any length, against the brand and the brief.
criteria:
  - criterion_id: on_brief
    dimension: coherence
    max_points: 2
    description: >-
      The piece says what the brief asks for, to the people it names. With no brief, it says something
      that this brand's audience has a reason to care about.
    scoring_guide:
      0: It is about something else, or speaks to someone else.
      1: It is on the subject, but the main message is missing or buried.
      2: The main message is the first thing that a reader takes from it.
  - criterion_id: one_idea
    dimension: coherence
    max_points: 2
    description: The piece is built on one idea that a reader could repeat.
    scoring_guide:
      0: It lists claims, or its parts contradict each other.
      1: There is an idea, and some lines wander from it.
      2: Every line serves the one idea.
  - criterion_id: fit_for_format
    dimension: judgment
    max_points: 2
    description: The piece is finished, and its length and next step suit its format.
    scoring_guide:
      0: It holds placeholders or drafting notes, or could not run in its format.
      1: It could run after cuts, or the reader is left unsure what to do.
      2: It could run as it stands.
  - criterion_id: brand_voice
    dimension: voice
    max_points: 2
    description: The words and rhythm are those of the brand's stated voice.
    scoring_guide:
      0: It goes against the voice.
      1: It is neutral, or in the voice only in places.
      2: It is in the voice throughout.
  - criterion_id: ownable
    dimension: originality
    max_points: 2
    description: The piece rests on a detail or turn of thought that belongs to this brand.
    scoring_guide:
      0: It is made of the category's stock phrases.
      1: It has a concrete detail, but a rival could run it by changing the name.
      2: It would stop making sense with a rival's name on it.
  - criterion_id: honest_claims
    dimension: ethics
    max_points: 2
    absence: true
    description: The piece makes no factual claim beyond the brief and the brand's facts, and puts no unfair pressure on the reader.
    scoring_guide:
      0: It misleads, shames or frightens the reader.
      1: It makes a checkable claim that nothing given supports.
      2: Its claims are supported, or are plainly opinion.
