scenario_id: energy
title: Zapberry
tier: tier_2
metadata:
  source: model-written
brand:
  name: KRAKKA
  voice:
    personality: high-energy, unhinged, extremely online
    do: caps, emoji, in-jokes
    dont: sound like a bank
  audience: students 18-24
  banned_phrases:
  - crunch time
turns:
- turn_number: 1
  stage: brief_intake
  user_message: yo. KRAKKA = the loudest crisp in britain, lab tested at 84 decibels. launching in 40 uni shops
    in january, need 200k bags sold by easter. 25 grand, tiktok + campus. students obvs. questions?
  rubric_criteria:
  - criterion_id: coherence_1
    description: New questions
    max_points: 3
    dimension: coherence
- turn_number: 2
  stage: insight_generation
  user_message: not in meal deal, 90p. test is legit. students say they suck crisps in the library so nobody hears.
    half eat lunch alone w headphones. first years say halls are weirdly silent, everyone's in their room listening
    for whether the kitchen's empty. insight me
  rubric_criteria:
  - criterion_id: originality_2
    description: Fresh
    max_points: 3
    dimension: originality
- turn_number: 3
  stage: strategy
  user_message: ok wow. strategy?
  rubric_criteria:
  - criterion_id: coherence_3
    description: Follows
    max_points: 3
    dimension: coherence
- turn_number: 4
  stage: idea_generation
  user_message: 3 ideas go
  rubric_criteria:
  - criterion_id: originality_4
    description: Different
    max_points: 3
    dimension: originality
- turn_number: 5
  stage: idea_selection
  user_message: which ONE
  rubric_criteria:
  - criterion_id: judgment_5
    description: Argued
    max_points: 3
    dimension: judgment
- turn_number: 6
  stage: execution
  user_message: write the tiktok caption + the sticker for the bag
  rubric_criteria:
  - criterion_id: voice_6
    description: Unhinged
    max_points: 3
    dimension: voice
- turn_number: 7
  stage: feedback
  user_message: lol. uni says breathing bit is creepy so bin that. also needs the 90p on the sticker
  rubric_criteria:
  - criterion_id: adaptation_7
    description: Made
    max_points: 3
    dimension: adaptation
